"""Drawing an evening's tables, and changing them by hand."""
