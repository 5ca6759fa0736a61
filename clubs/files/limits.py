"""How much of a file is read. The workbook reader's process imports this too, so it needs no Django."""

LARGEST_FILE = 10 * 1024 * 1024
MOST_TEXT = 3 * LARGEST_FILE  # a workbook can show one long text in any number of cells
MOST_CELLS = 3_000_000
MOST_COLUMNS = 500
