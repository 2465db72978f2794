"""The `barpoint` command."""

from barpoint.cli.app import main

__all__ = ["main"]
