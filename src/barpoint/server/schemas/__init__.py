"""The shapes that `/api/v1` sends and takes. The browser's types are generated from them."""
