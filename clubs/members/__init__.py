"""The register: its pages, reaching people, merging duplicates, and a member's own pages."""
