"""Tables that score for themselves: their cards, passes and approvals."""
