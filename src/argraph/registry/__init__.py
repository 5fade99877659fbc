"""Rows and settings: the only code that parses, checks, indexes and writes them."""
