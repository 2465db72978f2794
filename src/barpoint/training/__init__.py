"""Self-play and fitting: what `barpoint train` runs. Private to Barpoint."""
