"""What editors and mail programs do to a text file."""

import re


def _lines(change):
    return lambda text: "\n".join(change(line) for line in text.split("\n")).encode()


def _tab_stops(width):
    def change(line):
        pieces = [line[at : at + width] for at in range(0, len(line), width)]
        return "".join(re.sub(" {2,}$", "\t", p) if len(p) == width else p for p in pieces)

    return _lines(change)


RESAVED = {
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "Windows code page": lambda text: text.encode("cp1252"),
    "no last line break": lambda text: text.rstrip().encode(),
    "trailing blanks": _lines(lambda line: line + "  \t"),
    "blanks trimmed": _lines(str.rstrip),
    "a line above": lambda text: f"Here is our match (at 20:15), Ann: enjoy!\n\n{text}".encode(),
    "tabs of 8": _tab_stops(8),
    "tabs of 4": _tab_stops(4),
}
# These can lose what a .mat file says by its columns alone, and may then be refused.
RESAVED_MAT = {
    "a tab for any gap": _lines(lambda line: re.sub(" {2,}", "\t", line)),
    "spaces squeezed": _lines(lambda line: " ".join(line.split())),
    "indentation dropped": _lines(str.lstrip),
    "quoted in a reply": _lines(lambda line: f"> {line}"),
    "no-break spaces": lambda text: text.replace("  ", " \xa0").encode(),
    "double spaced": lambda text: text.replace("\n", "\n\n").encode(),
    "a signature": lambda text: f"{text}\n-- \nAnn, 12/3 Main St. Drops by on Fridays\n".encode(),
}
