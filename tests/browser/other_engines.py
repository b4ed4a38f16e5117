"""Plays the GM's and a phone's main path in WebKit, which is Safari's engine, and in Firefox.

`.ci/browsers` installs them and runs this. Playwright drives only its own builds of the two, so this goes by Selenium.
"""

import shutil
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

from selenium import webdriver
from selenium.common import exceptions
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.harness import LAPTOP, PHONE, Campaign, Server

PATIENCE_SECONDS = 60
NOT_YET = (
    exceptions.NoSuchElementException,
    exceptions.StaleElementReferenceException,
    exceptions.ElementClickInterceptedException,
    exceptions.ElementNotInteractableException,
)
LISTEN = """
    window.faults = [];
    // A resize that is put off to the next frame is reported as an error too, and is none.
    addEventListener("error", ({ message }) => message.startsWith("ResizeObserver") || faults.push(message));
    addEventListener("unhandledrejection", event => faults.push(String(event.reason)));
    addEventListener("securitypolicyviolation", event => faults.push(event.violatedDirective));
"""
# A page that is too wide, and a dialog that is cut off or has collapsed, as flex boxes do in WebKit.
MISFITS = """
    const wide = [document.documentElement, ...document.querySelectorAll(".phone-pane, .phone-dock, .dialog-body")]
        .filter(box => box.scrollWidth > box.clientWidth + 1);
    const cut = [...document.querySelectorAll("dialog[open]")].filter(dialog => {
        const { top, bottom } = dialog.getBoundingClientRect();
        return top < -1 || bottom > innerHeight + 1 || dialog.querySelector(".dialog-body").clientHeight < 30;
    });
    return [...wide, ...cut].map(box => `${box.tagName}.${box.className} does not fit`);
"""


def program(name):
    """Given no path, Selenium would download one."""
    return shutil.which(name) or sys.exit(f"{name} is not on the PATH.")


def webkit(size):
    service = webdriver.WebKitGTKService(program("WebKitWebDriver"))
    driver = webdriver.WebKitGTK(options=webdriver.WebKitGTKOptions(), service=service)
    bars = driver.execute_script("return outerHeight - innerHeight")
    driver.set_window_size(size["width"], size["height"] + bars)  # It goes no narrower than 447 px.
    return driver


def firefox(size):
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr")
    options.enable_bidi = True
    options.add_argument("-headless")
    options.set_preference("network.dns.disabled", True)  # It has errands of its own on the internet.
    driver = webdriver.Firefox(options=options, service=webdriver.FirefoxService(program("geckodriver")))
    driver.browsing_context.set_viewport(context=driver.current_window_handle, viewport=size)
    return driver


class Window:
    def __init__(self, driver, pictures):
        self.driver, self._pictures, self._taken = driver, pictures, 0

    def open(self, link, **preferences):
        self.driver.get(link)
        self.see("main:not([aria-busy=true])")
        for name, value in preferences.items():
            self.driver.execute_script("localStorage.setItem(...arguments)", f"hitcells.{name}", value)
        self.driver.refresh()
        self.see("main:not([aria-busy=true])")
        self.driver.execute_script(LISTEN)

    def until(self, holds, what):
        return WebDriverWait(self.driver, PATIENCE_SECONDS, 0.1, NOT_YET).until(lambda _: holds(), f"Missing: {what}")

    def _find(self, selector, text):
        found = self.driver.find_elements(By.CSS_SELECTOR, selector)
        return next((each for each in found if text in each.get_property("textContent") and each.is_displayed()), None)

    def see(self, selector, text=""):
        return self.until(lambda: self._find(selector, text), f"{selector} {text}")

    def settle(self):
        busy = "return document.querySelector('[aria-busy=true], .tapped') !== null"
        self.until(lambda: not self.driver.execute_script(busy), "the server's answer")

    def click(self, selector, text=""):
        self.until(lambda: (found := self._find(selector, text)) and not found.click(), f"{selector} {text}")
        self.settle()

    def type(self, *keys):
        ActionChains(self.driver).send_keys(*keys).perform()
        self.settle()

    def check(self, name):
        self._taken += 1
        self.driver.execute_async_script("requestAnimationFrame(() => requestAnimationFrame(arguments[0]))")
        self.driver.save_screenshot(f"{self._pictures}-{self._taken:02}-{name}.png")
        faults = self.driver.execute_script("return faults") + self.driver.execute_script(MISFITS)
        assert faults == [], f"{name}: {faults}"


def sit_down(server, gm, phone):
    gm.open(server.link(), language="en", theme="dark")
    gm.check("first-screen")
    gm.click(".preset")
    gm.see("[data-hint]")
    gm.check("example")
    campaign = Campaign(server, gm.driver.current_url.rpartition("/")[2])

    gm.click(".top-bar .button:has(.icon-phone)")
    gm.click(".seats-list .pick", "Bran")
    gm.until(lambda: gm.see(".seats-detail img").get_property("naturalWidth"), "the QR code")
    gm.check("seats")
    phone.open(gm.see(".seats-detail input").get_property("value"), language="ru", theme="light")
    gm.type(Keys.ESCAPE)
    phone.see(".hero", "Бран")
    phone.check("seated")
    return campaign


def play_a_round(campaign, gm, phone):
    campaign.send(set={"target": "bran", "dice": "hand", "reactions": "never"})
    gm.click(".now-next")
    phone.click(".moves-main.primary")
    phone.see("dialog .pick")
    phone.check("actions")
    phone.click("dialog .pick", "меч")
    phone.see(".picker-aim .pick", "Главарь")
    phone.check("targets")
    phone.click(".picker-aim .pick", "Главарь")
    gm.see('[data-creature="bran"] .card-declaration', "Chief")

    gm.click('[data-creature="lira"] .card-declaration')
    gm.see("dialog .pick")
    gm.check("picker")
    gm.type("1")
    gm.type("1")
    gm.until(lambda: campaign.creature("lira")["declaration"], "Lira's declaration")
    while not campaign.view()["waiting"]:
        assert campaign.view()["round"] == 1
        gm.type("n")

    phone.see(".faces .button:enabled")
    phone.check("roll")
    gm.check("waiting")
    phone.click(".faces .button:enabled", "19")
    phone.click(".prompt input")
    phone.type("7", Keys.ENTER)
    gm.see(".log", "Chief: 7")
    while campaign.view()["waiting"]:
        gm.type("a")

    hp = campaign.creature("teya")["hp"]
    gm.click('[data-creature="teya"] .card-select')
    gm.type("1r1+2", Keys.ENTER)  # The Russian "к" on the wrong layout.
    gm.until(lambda: campaign.creature("teya")["hp"] < hp, "the damage")
    gm.check("damage")


def use_the_board(campaign, gm, phone):
    gm.type("q")
    gm.see(".token")
    gm.check("board")
    for tab, name, sign in (
        ("Поле", "board", ".token"),
        ("Стол", "table", ".member"),
        ("Журнал", "log", ".pane-log .line"),
    ):
        phone.click(".phone-tabs button", tab)
        phone.see(sign)
        phone.check(name)

    def place():
        return next(token["place"] for token in campaign.view()["board"]["tokens"] if token["id"] == "bran")

    before = place()
    token = gm.see('[data-token="bran"]')
    ActionChains(gm.driver).click_and_hold(token).move_by_offset(30, 0).move_by_offset(30, 0).release().perform()
    gm.until(lambda: place() != before, "the dragged token's new place")


def look_around(campaign, gm, phone):
    gm.click('[data-tool="add"]')
    gm.see("dialog input")
    gm.type("2 wolf")
    gm.see("dialog .stat-block", "Wolf")
    gm.check("add")
    gm.type(Keys.ENTER)
    gm.see('[data-creature="wolf2"]')

    phone.click(".phone-tabs a")
    phone.see(".page h2")
    phone.check("rules")
    phone.driver.back()
    campaign.server.restart()
    campaign.send(set={"target": "bran", "hp": 77})
    phone.click(".phone-tabs button")
    phone.see(".hero .hit-points", "77")
    phone.check("reconnected")


def main(pictures=None):
    with tempfile.TemporaryDirectory() as scratch:
        pictures = Path(pictures or scratch)
        pictures.mkdir(parents=True, exist_ok=True)
        for engine in (webkit, firefox):
            with ExitStack() as running:
                server = Server(Path(scratch, engine.__name__))
                running.callback(server.stop)
                gm, phone = (
                    Window(running.enter_context(engine(size)), pictures / f"{engine.__name__}-{who}")
                    for who, size in (("gm", LAPTOP), ("phone", PHONE))
                )
                for window, who in ((gm, "gm"), (phone, "phone")):
                    running.callback(window.driver.save_screenshot, f"{pictures}/{engine.__name__}-{who}-last.png")
                campaign = sit_down(server, gm, phone)
                for part in (play_a_round, use_the_board, look_around):
                    part(campaign, gm, phone)
                print(f"{engine.__name__} {gm.driver.capabilities['browserVersion']}: the main path plays")


if __name__ == "__main__":
    main(*sys.argv[1:])
