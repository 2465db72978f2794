"""The games that the general move generator plays."""
