"""A player at a table's page. The library chooses the plays; the page alone makes them."""

import time
from contextlib import contextmanager
from urllib.parse import urlsplit

from barpoint import OFF, VARIANTS, Game, Side

_PATIENCE_SECONDS = 400  # the computer may have to be compiled first
_DECISIONS = {"roll", "play", "choose_double", "take", "accept_resignation", "next_game"}

_MOVED_ON = "n => Number(document.querySelector('[data-number]')?.dataset.number) > n"
_CENTRE = """selector => {
    const box = document.querySelector(selector).getBoundingClientRect();
    return [box.x + box.width / 2, box.y + box.height / 2];
}"""
# One call to the page, where Playwright's own waits make several: a long game has a thousand.
_UNTIL = """([argument, seconds]) => new Promise((resolve) => {
    const holds = %s;
    const finish = (answer) => { watcher.disconnect(); clearTimeout(timer); resolve(answer) };
    const timer = setTimeout(finish, 1000 * seconds, false);
    const check = () => holds(argument) && finish(true);
    const watcher = new MutationObserver(check);
    watcher.observe(document.body, { subtree: true, childList: true, attributes: true });
    check();
})"""


def open_table(new_page, owner, *, page=None, **settings):
    """A table for two at one screen with physical dice, unless `settings` say otherwise."""
    body = {"opponent": "local", "physical_dice": True} | settings
    table = owner.post("/tables", json=body).raise_for_status().json()
    return Table(new_page(f"/table/{table['id']}", **(page or {})))


class Table:
    """`by` is how checkers and buttons are worked: "click", "drag", "touch" or "keys"."""

    def __init__(self, page, by="click"):
        self.page, self.by = page, by
        self.decisions = set(_DECISIONS)
        page.wait_for_selector("[data-number]")
        address = urlsplit(page.url)
        self.id = address.fragment.removeprefix("/table/").partition("?")[0]
        self._url = f"{address.scheme}://{address.netloc}/api/v1/tables/{self.id}"
        self.status = page.locator(".stage-status")

    def view(self):
        return self.page.request.get(self._url).json()

    def checkers(self, side, place):
        return self.page.locator(f'[data-checker="{side}:{place}"]')

    def dice(self, selector=""):
        read = "dice => [...document.querySelectorAll(dice)].map(die => Number(die.dataset.die))"
        return self.page.evaluate(read, f"[data-die]{selector}")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def centre(self, selector):
        return self.page.evaluate(_CENTRE, selector)

    def spot(self, side, place):
        return self.centre(f'[data-spot="{side}:{place}"]')

    def touch(self, point, **options):
        pointer = self.page.touchscreen.tap if self.by == "touch" else self.page.mouse.click
        pointer(*point, **options)

    def click(self, side, place, **options):
        self.touch(self.spot(side, place), **options)

    def click_dice(self):
        self.touch(self.centre('[data-control="dice"]'))

    def drag(self, side, origin, target):
        self.page.mouse.move(*self.spot(side, origin))
        self.page.mouse.down()
        self.page.mouse.move(*self.spot(side, target))
        self.page.mouse.up()

    def press(self, name, key):
        if self.by == "keys":
            self.page.keyboard.press(key)
        elif self.by == "touch":
            self.button(name).last.tap()
        else:
            self.button(name).last.click()

    def type(self, notation):
        self.page.keyboard.press(notation[0])
        self._until_there(".typed-play input")
        self.page.keyboard.insert_text(notation[1:])
        self.page.keyboard.press("Enter")

    def enter_dice(self, *dice):
        """Enter physical dice, and wait until they count."""
        self._until_there(".dice-pad")
        with self.moving_on():
            for die in dice:
                self.button(f"Die {die}").click()

    def _until(self, condition, argument, at_most=None):
        """Wait for a condition in the page, which must come true unless `at_most` is given."""
        came_true = self.page.evaluate(_UNTIL % condition, [argument, at_most or _PATIENCE_SECONDS])
        assert came_true or at_most, f"never true of {argument}: {condition}"

    def _until_there(self, selector):
        self._until("selector => document.querySelector(selector)", selector)

    def wait_past(self, number):
        self._until(_MOVED_ON, number)

    @contextmanager
    def moving_on(self):
        """Wait afterwards until the page shows the action that is made inside."""
        number = self.view()["number"]
        yield
        self.wait_past(number)

    def ready(self):
        """The table, once the page shows it and this player has something to decide."""
        deadline = time.monotonic() + _PATIENCE_SECONDS
        while time.monotonic() < deadline:
            view = self.view()
            if view["status"] == "over" or self.decisions & set(view["legal"]):
                self.wait_past(view["number"] - 1)
                return view
            self._until(_MOVED_ON, view["number"], at_most=1)
        raise AssertionError(f"the turn never came: {self.status.inner_text()}")

    def act(self, view=None, *, doubles=False):
        """Make the decision that is due, and wait for the page to show it."""
        view = view or self.ready()
        legal = view["legal"]
        if doubles and "double" in legal:
            self.press("Double", "d")
            self.page.wait_for_selector("dialog[open]")
            self.press("Double", "Enter")
        elif "roll" in legal:
            self.page.keyboard.press("Space") if self.by == "keys" else self.click_dice()
        elif "play" in legal:
            self.play(view)
        elif "choose_double" in legal:
            self.press("Double 4", "4")
        elif "take" in legal:
            self.press("Take", "t")
        elif "accept_resignation" in legal:
            self.press("Accept", "t")
        else:
            self.press("Next game", "Enter")
            if view["settings"]["opponent"] == "friend":
                return
        self.wait_past(view["number"])

    def play(self, view):
        game = view["game"]
        side, written = Side(game["turn"]), game["position"]
        position = Game.from_id(written["id"], VARIANTS[written["variant"]]).position
        plays = position.legal_plays(side, tuple(game["dice"]))
        play = max(plays, key=lambda each: _merit(position.after(side, each), side), default=None)
        if play and self.by == "keys":
            self.type(str(play))
        elif play:
            for made, step in enumerate(play.steps, start=1):
                self._step(int(side), step)
                self._until("n => document.querySelectorAll('[data-used=true]').length >= n", made)
        self._until_there(".table-page:not(:has(.typed-play)) [data-prompt]")
        self.page.keyboard.press("Enter") if self.by == "keys" else self.click_dice()

    def _step(self, side, step):
        if self.by == "drag":
            return self.drag(side, step.origin, step.target)
        while self.dice('[data-used="false"]')[0] != step.die:
            self.swap_dice()
        return self.click(side, step.origin)

    def swap_dice(self):
        before = self.dice()
        self.click_dice()
        swapped = """before => [...document.querySelectorAll('[data-die]')]
                                  .some((die, index) => die.dataset.die != before[index])"""
        self._until(swapped, before)

    def play_game(self, *, doubles=False):
        """Play until the game has a result, and return the table."""
        while not (view := self.ready())["game"]["result"]:
            self.act(view, doubles=doubles)
        return view


def _merit(position, side):
    """Bear off, hit nothing, and keep points: a plain game, and a short one."""
    checkers = position.checkers(side)
    points = sum(count > 1 for count in checkers.values())
    return (
        position.count(side, OFF),
        -position.pips(side.opponent),
        points,
        -max(checkers, default=0),
    )
