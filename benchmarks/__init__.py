"""Speed as ratios measured in one run, so that the figures carry over between machines."""
