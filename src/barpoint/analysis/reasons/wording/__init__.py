"""The English sentence for each reason. A function is named for its code, and takes its facts."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from barpoint.analysis.model import Reason
from barpoint.analysis.reasons.wording import contact, cube, outcome, position
from barpoint.analysis.reasons.wording.phrases import SENTENCES, Facts, capital

__all__ = ["contact", "cube", "outcome", "paragraph", "position", "reason"]

_STAND_INS = {"better": "the best play", "worse": "your play"}
_SLOTS = {role: f"<{role}>" for role in _STAND_INS}


def reason(code: str, **facts: Any) -> Reason:
    return Reason(code, facts, SENTENCES[code](Facts(**facts)))


def paragraph(story: Iterable[tuple[str, dict[str, Any]]]) -> list[Reason]:
    """Reasons to be read in a row: a long play is written out once, and then referred to."""
    reasons: list[Reason] = []
    named: set[str] = set()
    subject = None
    for code, facts in story:
        text = SENTENCES[code](Facts(**facts | _SLOTS))
        role = next((role for role, slot in _SLOTS.items() if text.startswith(slot)), None)
        if role and role == subject:
            text, role = f"It also{text.removeprefix(_SLOTS[role])}", None
        for each, stand_in in _STAND_INS.items():
            if _SLOTS[each] in text:
                is_known = each in named and " " in facts[each]
                text = text.replace(_SLOTS[each], stand_in if is_known else facts[each])
                text = capital(text) if is_known and each == role else text
                named.add(each)
        reasons.append(Reason(code, facts, text))
        subject = role
    return reasons
