"""Searching a registry as it is now: cached indexes, live state, and what to try when nothing fits."""
