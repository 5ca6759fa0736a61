"""Skip-Bo, which Finnish clubs call Skippo."""
