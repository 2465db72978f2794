"""What keyboards, word processors and chat programs do to notation."""

DASHES = "\u2010\u2011\u2012\u2013\u2014\u2015\u2212"

_PLAIN: dict[int, int | None] = {
    **{wide: wide - 0xFEE0 for wide in range(0xFF01, 0xFF5F)},  # full-width ASCII
    **dict.fromkeys(map(ord, "\xa0\u2009\u202f\u3000"), ord(" ")),
    **dict.fromkeys(map(ord, "\xad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff")),  # invisible
}
_HYPHENS = _PLAIN | dict.fromkeys(map(ord, DASHES), ord("-"))


def plain(text: str) -> str:
    """Without wide and invisible characters. Long dashes stay: one may stand for three hyphens."""
    return text if text.isascii() else text.translate(_PLAIN)


def hyphenated(text: str) -> str:
    """As `plain`, with a hyphen for each dash."""
    return text if text.isascii() else text.translate(_HYPHENS)
