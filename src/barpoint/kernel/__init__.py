"""Every compiled function: plays, the network, search and self-play. Private to Barpoint."""
