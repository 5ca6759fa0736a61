"""Paper: what is printed for an evening, and typing a round in from its slips."""
