"""A file for each command. Each names it `run`, and imports its work only when it runs."""
