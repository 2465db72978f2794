"""The games that can be trained."""

from barpoint.engine.general.networks import TRAINED, nearest_game
from barpoint.rules.errors import InvalidError
from barpoint.rules.variant import Variant

from .course import Course
from .general import GeneralCourse
from .standard import StandardCourse


def course_for(variant: Variant) -> Course:
    if variant.cycle:
        games = ", ".join(game.name for game in variant.cycle)
        message = f"{variant.title} is a match of several games; train one of them: {games}."
        raise InvalidError("no_course", message, variant=variant.name)
    game = nearest_game(variant)  # whose network plays this one
    if game and game in TRAINED:
        return GeneralCourse(game)
    if game:
        return StandardCourse()
    raise InvalidError(
        "no_course", f"{variant.title} has no network to train.", variant=variant.name
    )
