"""A made-up club to try things on."""
