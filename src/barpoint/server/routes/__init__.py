"""One module for each part of `/api/v1`. Each has a `router`."""
