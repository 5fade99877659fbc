"""The format of rows and of arg.yml, as pydantic models."""
