"""One module for each command. Each has a function `command`, and imports heavy code inside it."""
