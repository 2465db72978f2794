"""Live play: seats, turns, clocks and the computer."""
