"""A stock Firefox, driven by Marionette, with the part of Playwright's `Page` that `Table` uses.

Playwright itself needs a Firefox of its own build.
"""

from contextlib import contextmanager
from types import SimpleNamespace

from marionette_driver import Wait
from marionette_driver.keys import Keys
from marionette_driver.marionette import Marionette

_PATIENCE_SECONDS = 600
_KEYS = {"Enter": Keys.ENTER, "Space": " "}
_PREFERENCES = {"ui.prefersReducedMotion": 1, "network.proxy.type": 0, "network.dns.disabled": True}
_NOTE_ERRORS = """() => {
    window.errorsSeen = [];
    for (const kind of ["error", "unhandledrejection", "securitypolicyviolation"])
        addEventListener(kind, (e) => errorsSeen.push(`${e.message ?? e.reason ?? e.blockedURI}`));
}"""


@contextmanager
def firefox_page(program, folder, api):
    """`api` is an HTTP client for the player whose page this is."""
    driver = Marionette(
        bin=program,
        port=0,
        headless=True,
        workspace=str(folder),
        gecko_log=str(folder / "firefox.log"),
        prefs=_PREFERENCES,
        startup_timeout=_PATIENCE_SECONDS,
        socket_timeout=_PATIENCE_SECONDS,
    )
    try:
        driver.start_session()
        driver.timeout.script = _PATIENCE_SECONDS
        driver.set_window_rect(width=1366, height=768)
        yield Page(driver, api)
    finally:
        driver.cleanup()


class Page:
    def __init__(self, driver, api):
        self.driver, self.request = driver, api
        self.mouse = SimpleNamespace(
            move=lambda x, y: self._pointer().pointer_move(int(x), int(y)).perform(),
            down=lambda: self._pointer().pointer_down().perform(),
            up=lambda: self._pointer().pointer_up().perform(),
            click=lambda x, y: self._pointer().pointer_move(int(x), int(y)).click().perform(),
        )
        self.keyboard = SimpleNamespace(press=self._type, insert_text=self._type)

    @property
    def url(self):
        return self.driver.get_url()

    def goto(self, url):
        self.driver.navigate("about:blank")  # or else a new fragment would load nothing
        self.driver.navigate(url)
        self.evaluate(_NOTE_ERRORS)

    def evaluate(self, function, argument=None):
        script = f"return ({function})(arguments[0])"
        return self.driver.execute_script(script, [argument], sandbox=None)

    def wait_for_selector(self, selector, by="css selector"):
        patient = Wait(self.driver, _PATIENCE_SECONDS)
        return patient.until(lambda driver: driver.find_elements(by, selector))[0]

    locator = wait_for_selector

    def errors(self):
        """What the page's scripts have thrown since it loaded, and what its policy blocked."""
        return self.evaluate("() => window.errorsSeen")

    def _pointer(self):
        return self.driver.actions.sequence("pointer", "mouse", {"pointerType": "mouse"})

    def _type(self, keys):
        self.driver.actions.sequence("key", "keyboard").send_keys(_KEYS.get(keys, keys)).perform()
