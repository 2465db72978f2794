"""The parts that sentences share."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from types import SimpleNamespace

Facts = SimpleNamespace
Sentence = Callable[[Facts], str]

SENTENCES: dict[str, Sentence] = {}

_NUMBERS = (
    *("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("eleven", "twelve", "thirteen", "fourteen", "fifteen"),
)
_FEW_ROLLS = 4


def sentence(write: Sentence) -> Sentence:
    SENTENCES[write.__name__] = write
    return write


def number(count: int) -> str:
    return _NUMBERS[count] if count < len(_NUMBERS) else str(count)


def some(count: int, noun: str) -> str:
    """Checkers and points are counted in words."""
    return f"{number(count)} {noun}{'s' * (count != 1)}"


def figure(count: int, noun: str) -> str:
    """Rolls and pips are counted in figures."""
    return f"{count or 'no'} {noun}{'s' * (count != 1)}"


def or_none(count: int) -> str:
    return str(count or "none")


def spelt_or_none(count: int) -> str:
    return number(count) if count else "none"


def percent(share: float) -> str:
    return f"{100 * share:.0f}%"


def fine_percent(share: float) -> str:
    return f"{100 * share:.1f}%"


def listed(items: Sequence[object], last: str = "and") -> str:
    words = [str(item) for item in items]
    return f" {last} ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def point(number: int) -> str:
    return {7: "bar point", 13: "midpoint"}.get(number, f"{number}-point")


def points(numbers: Sequence[int], last: str = "and") -> str:
    """As in `the 11- and 9-points`."""
    plural = "s" * (len(numbers) > 1 and last == "and")
    return f"the {listed([f'{point}-' for point in numbers], last)}point{plural}"


def which(rolls: Sequence[str]) -> str:
    """A few rolls are worth naming."""
    return f" ({', '.join(rolls)})" if 0 < len(rolls) <= _FEW_ROLLS else ""


def board(home_points: int) -> str:
    return "a closed board" if home_points >= 6 else f"a {number(home_points)}-point board"


def race(lead: int) -> str:
    if not lead:
        return "the race is level"
    return f"you {'lead' if lead > 0 else 'trail'} by {figure(abs(lead), 'pip')}"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]
