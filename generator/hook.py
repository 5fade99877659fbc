"""The MkDocs hook. It hands over to the installed engine, so an upgrade needs no change here."""

from argraph.generator.plugin import on_config

__all__ = ["on_config"]
