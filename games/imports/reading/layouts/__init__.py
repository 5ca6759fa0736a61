"""The ways in which clubs write down results, each with what undoes it. `every.py` lists them."""
