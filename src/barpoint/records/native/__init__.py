"""Barpoint's own JSON, which holds all of a record in every variant."""
