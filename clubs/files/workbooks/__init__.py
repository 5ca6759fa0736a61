"""Reading workbooks with calamine, which runs in a process of its own."""
