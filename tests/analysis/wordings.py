"""Patterns for sentences, with shorthand for the numbers in them."""

import re

_WORDS = "no one two three four five six seven eight nine ten eleven twelve thirteen fourteen"
_WORDS += " fifteen"
_VALUES = {word: n for n, word in enumerate(_WORDS.split())}
_VALUES |= {"none": 0, "a": 1, "closed": 6, "bar point": 7, "midpoint": 13}
_NUMBER = "|".join([r"\d+", "none", *_WORDS.split()])
_SHORTHAND = {
    "NUM": f"({_NUMBER})",
    "POINTS": r"the ((?:\d+-(?:, | and | or )?)+points?)",
    "POINT": r"(\d+-point|bar point|midpoint)",
    "BOARD": rf"a (closed|(?:{_NUMBER})(?=-point))(?:-point)? board",
    "WHICH": r"(?: \(([-\d, ]+)\))?",
    "RACE": r"(?i:(you lead by \d+|you trail by \d+|the race is level))(?: pips?)?",
}


class Wordings(dict):
    """The check for each pattern."""

    def add(self, pattern):
        """`GOOD` and `BAD` stand for the best play and the one made. Groups become arguments."""
        expanded = re.sub("|".join(_SHORTHAND), lambda word: _SHORTHAND[word[0]], pattern)
        return lambda check: self.setdefault(re.compile(rf"{expanded}\."), check)


def value(text):
    if text is None or text in _VALUES:
        return _VALUES.get(text)
    if re.fullmatch(r"\d+(-point)?", text):
        return int(text.removesuffix("-point"))
    if race := re.fullmatch(r"you (lead|trail) by (\d+)|the race is level", text.lower()):
        return int(race[2] or 0) * (-1 if race[1] == "trail" else 1)
    return text


def listed(points):
    """The numbers that `POINTS` matched."""
    return [points] if isinstance(points, int) else list(map(int, re.findall(r"\d+", points)))
