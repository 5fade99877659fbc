"""Proposals: how everyone but the writer changes the registry. Importing this package imports nothing."""
