"""Who has paid the yearly fee and an evening's fee. It is not bookkeeping, and takes no payments."""
