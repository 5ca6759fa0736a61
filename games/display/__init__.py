"""Games, results and rules as rows and words, for every page that shows them."""
