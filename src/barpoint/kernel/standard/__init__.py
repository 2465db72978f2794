"""The standard game: its move generator, inputs, bear-off databases and learned cube."""
