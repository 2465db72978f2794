"""The other games on the 24-point board, driven by a record of flags. Compiled on first use."""
