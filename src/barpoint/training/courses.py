"""The games that can be trained."""

from barpoint.engine.standard import is_standard
from barpoint.rules.errors import InvalidError
from barpoint.rules.variant import Variant

from .course import Course
from .standard import StandardCourse


def course_for(variant: Variant) -> Course:
    if is_standard(variant):
        return StandardCourse()
    raise InvalidError(
        "no_course", f"{variant.title} has no network to train.", variant=variant.name
    )
