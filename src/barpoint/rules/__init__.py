"""Positions, plays, the cube, games and matches. The public names are exported by `barpoint`."""
