"""Reviews, puzzles and progress: the work behind their routes."""
