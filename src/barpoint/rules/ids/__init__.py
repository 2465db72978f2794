"""The texts that stand for a position: Position ID, Match ID, XGID and our own text form."""
