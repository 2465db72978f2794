"""A player at a table's page. The library chooses the plays; the page alone makes them."""

from urllib.parse import urlsplit

from playwright.sync_api import expect

from barpoint import OFF, VARIANTS, Game

_DECISIONS = {"roll", "play", "choose_double", "take", "accept_resignation", "next_game"}


def open_table(new_page, owner, *, page=None, **settings):
    """A table for two at one screen with physical dice, unless `settings` say otherwise."""
    body = {"opponent": "local", "physical_dice": True} | settings
    table = owner.post("/tables", json=body).raise_for_status().json()
    return Table(new_page(f"/table/{table['id']}", **(page or {})))


class Table:
    """`by` is how checkers and buttons are worked: "click", "drag", "touch" or "keys"."""

    def __init__(self, page, by="click"):
        self.page, self.by = page, by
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
        read = "dice => dice.map(die => Number(die.dataset.die))"
        return self.page.eval_on_selector_all(f"[data-die]{selector}", read)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def centre(self, selector):
        read = """spot => { const box = spot.getBoundingClientRect();
                            return [box.x + box.width / 2, box.y + box.height / 2] }"""
        return self.page.locator(selector).first.evaluate(read)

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
        self.page.wait_for_selector(".typed-play input:focus")
        self.page.keyboard.insert_text(notation[1:])
        self.page.keyboard.press("Enter")

    def enter_dice(self, *dice):
        """Enter physical dice, and wait until they count."""
        number = self.ready()["number"]
        for die in dice:
            self.button(f"Die {die}").click()
        self.wait_past(number)

    def wait_past(self, number):
        moved_on = "n => Number(document.querySelector('[data-number]')?.dataset.number) > n"
        self.page.wait_for_function(moved_on, arg=number)

    def ready(self):
        """The table, once the page shows it and this player has something to decide."""
        while True:
            view = self.view()
            if view["status"] == "over" or _DECISIONS & set(view["legal"]):
                self.wait_past(view["number"] - 1)
                return view
            self.page.wait_for_timeout(20)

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
        game = Game.from_id(view["game"]["id"], VARIANTS[view["game"]["position"]["variant"]])
        side = int(game.turn)
        play = max(game.legal_plays(), key=lambda each: _merit(game, each), default=None)
        if play and self.by == "keys":
            self.type(str(play))
        elif play:
            for made, step in enumerate(play.steps, start=1):
                self._step(side, step)
                self.page.wait_for_function(
                    "n => document.querySelectorAll('[data-used=true]').length >= n", arg=made
                )
        self.page.wait_for_selector("[data-prompt]")
        expect(self.page.locator(".typed-play")).to_have_count(0)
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
        self.page.wait_for_function(swapped, arg=before)

    def play_game(self, *, doubles=False):
        """Play until the game has a result, and return the table."""
        while not (view := self.ready())["game"]["result"]:
            self.act(view, doubles=doubles)
        return view


def _merit(game, play):
    """Bear off, hit, keep points, and otherwise bring the back checkers round."""
    checkers = game.replay(play).position.checkers(game.turn)
    points = sum(count > 1 for count in checkers.values())
    return (
        sum(step.target == OFF for step in play.steps),
        sum(step.hit or step.pin for step in play.steps) + points,
        sum(step.origin for step in play.steps),
    )
