"""Reads shell text as bash would, without running it."""
