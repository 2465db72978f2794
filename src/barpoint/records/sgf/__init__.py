"""GNU Backgammon's Smart Game Format files."""
