"""The English sentence for each reason. A function is named for its code, and takes its facts."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from barpoint.analysis.model import Reason
from barpoint.analysis.reasons.wording import contact, cube, outcome, position
from barpoint.analysis.reasons.wording.phrases import SENTENCES, Facts, capital

__all__ = ["contact", "cube", "outcome", "paragraph", "position", "reason"]

_STAND_INS = {"better": "the best play", "worse": "your play"}


def reason(code: str, **facts: Any) -> Reason:
    return Reason(code, facts, SENTENCES[code](Facts(**facts)))


def paragraph(story: Iterable[tuple[str, dict[str, Any]]]) -> list[Reason]:
    """Reasons to be read in a row: a long play is written out once, and then referred to."""
    reasons: list[Reason] = []
    subject = None
    for code, facts in story:
        said = " ".join(each.text for each in reasons)
        names = {
            role: stand_in if " " in facts[role] and facts[role] in said else facts[role]
            for role, stand_in in _STAND_INS.items()
        }
        text = SENTENCES[code](Facts(**facts | names))
        role = next((role for role, name in names.items() if text.startswith(f"{name} ")), None)
        if role and role == subject:
            text, role = f"It also{text.removeprefix(names[role])}", None
        elif role and names[role] in _STAND_INS.values():
            text = capital(text)
        reasons.append(Reason(code, facts, text))
        subject = role
    return reasons
