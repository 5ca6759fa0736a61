"""Starting Korttikerho from an icon, with no terminal."""
