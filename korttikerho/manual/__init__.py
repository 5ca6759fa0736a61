"""The leader's guide and the deputy's handover, from the same files as in the docs."""
