"""A real server and a real Chromium, for the browser tests and the screenshots."""

import os
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import httpx2
import pytest
from playwright.sync_api import Browser, Locator, sync_playwright

ROOT = Path(__file__).parents[2]
AXE = ROOT / "web/node_modules/axe-core/axe.min.js"
LAPTOP = {"width": 1366, "height": 768}
PHONE = {"width": 390, "height": 844}

# The first line is the address bar's own pages, which cost a second for each window. The flag replaces Playwright's,
# so the rest repeats those of its entries that keep Chromium steady and off the network.
UNWANTED_FEATURES = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,InitialWebUI,PreloadTopChromeWebUI,"
    "SpareRendererForSitePerProcess,DestroyProfileOnBrowserClose,PaintHolding,HttpsUpgrades,MediaRouter,LensOverlay,"
    "OptimizationHints,NetworkTimeServiceQuerying,AimEnabled,PreconnectToSearch"
)
CHROMIUM_FLAGS = ["--disable-gpu", f"--disable-features={UNWANTED_FEATURES}"]


class Server:
    """`hitcells serve` in a process of its own. `api` is an HTTP client with the GM's token."""

    def __init__(self, folder: Path, program=None, token="a-token-for-the-browser-tests"):
        """With no `token` it makes its own."""
        self._given_token = token
        self.folder = folder
        self.port = 0
        self._luck = folder.with_name(f"{folder.name}.luck")
        self._program = program or ("-m", "tests.luck", self._luck)
        self.seed("")
        self.start()
        self.api = httpx2.Client(base_url=self.url, headers={"Authorization": f"Bearer {self.token}"}, trust_env=False)

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def seed(self, name):
        """The program's dice follow from this, and from how many commands have come since."""
        self._luck.write_text(name, encoding="utf-8")

    def start(self):
        serve = ["serve", "--no-browser", f"--data={self.folder}", f"--port={self.port}"]
        self._process = subprocess.Popen(
            [sys.executable, *self._program, *serve],
            cwd=ROOT,
            env={**os.environ, "HITCELLS_GM_TOKEN": self._given_token, "PYTHONUNBUFFERED": "1"},
            stdout=subprocess.PIPE,
            encoding="utf-8",
        )
        for line in self._process.stdout:
            if link := re.search(r"127\.0\.0\.1:(\d+)/join\?token=([\w-]+)", line):
                self.port, self.token = int(link[1]), link[2]
                return
        raise RuntimeError("The server did not start.")

    def stop(self):
        """Without warning, as when a laptop's battery dies."""
        self._process.kill()
        self._process.wait()
        self._process.stdout.close()

    def restart(self):
        self.stop()
        self.start()

    def campaign(self, **body):
        """From a scenario's `rules` and `creatures`, or `example=True`."""
        return Campaign(self, checked(self.api.post("/api/campaigns", json=body))["id"])

    def link(self):
        """The GM's, to the first screen."""
        return f"{self.url}/join?token={self.token}"


class Campaign:
    def __init__(self, server, campaign_id):
        self.server = server
        self.id = campaign_id
        self.path = f"/api/campaigns/{campaign_id}"
        self.link = f"{server.link()}&campaign={campaign_id}"

    def send(self, **command):
        return checked(self.server.api.post(f"{self.path}/commands", json=command))

    def view(self):
        return checked(self.server.api.get(self.path))

    def creature(self, name):
        return self.view()["creatures"][name]

    def seat(self, *creatures):
        """The link of a new seat."""
        return checked(self.server.api.post(f"{self.path}/seats", json={"creatures": creatures}))["url"]


def checked(response):
    assert response.is_success, response.text
    return response.json()


@contextmanager
def chromium() -> Iterator[Browser]:
    found = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    with sync_playwright() as playwright:
        if found is None and not Path(playwright.chromium.executable_path).exists():
            pytest.skip("No Chromium: put one on the PATH, or run `uv run playwright install chromium`.")
        browser = playwright.chromium.launch(executable_path=found, args=CHROMIUM_FLAGS)
        yield browser
        browser.close()


class Screen:
    """One person's browser. It counts their clicks and keys, and notes console errors and requests that leave."""

    def __init__(self, browser, link, *, phone=False, language="en", theme="dark", size=None, scale=1):
        self.context = browser.new_context(
            viewport=size or (PHONE if phone else LAPTOP),
            locale=language,
            color_scheme=theme,
            is_mobile=phone,
            has_touch=phone,
            device_scale_factor=scale,
            reduced_motion="reduce",
        )
        self.context.set_default_timeout(15_000)
        self.origin = "/".join(link.split("/")[:3])
        self.clicks = self.keys = 0
        self._complaints = []
        self._expected = []
        self.page = self.context.new_page()
        self.page.on("console", lambda said: said.type in ("error", "warning") and self._complaints.append(said.text))
        self.page.on("pageerror", lambda error: self._complaints.append(str(error)))
        self.page.on("request", self._note_request)
        self.page.goto(link)
        self.page.wait_for_selector("main:not([aria-busy=true])")

    def _note_request(self, request):
        if not request.url.startswith((f"{self.origin}/", "data:", "blob:")):
            self._complaints.append(f"A request left for {request.url}")

    def expect_errors(self, pattern):
        """Chromium logs every refusal and every lost connection, so a test that causes one says so."""
        self._expected.append(pattern)

    def complaints(self):
        return [text for text in self._complaints if not any(re.search(each, text) for each in self._expected)]

    def settle(self):
        """Wait until every command that this page has sent shows on it."""
        self.page.wait_for_function("() => !document.querySelector('[aria-busy=true]')")

    def button(self, name, within=None) -> Locator:
        """In the open dialog if there is one."""
        dialogs = self.page.locator("dialog[open]")
        return (within or (dialogs.last if dialogs.count() else self.page)).get_by_role("button", name=name).first

    def click(self, target, **options):
        """A locator, or a button's name."""
        (target if isinstance(target, Locator) else self.button(target)).click(**options)
        self.clicks += 1
        self.settle()

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
            self.keys += 1
            self.settle()

    def enter(self, text):
        """Type into whatever has the focus, and press Enter."""
        self.page.keyboard.type(text)
        self.keys += len(text)
        self.press("Enter")

    def spent(self):
        """The clicks and the keys since this was last asked."""
        spent, self.clicks, self.keys = (self.clicks, self.keys), 0, 0
        return spent

    def accessibility_faults(self):
        """What axe-core finds serious or critical."""
        if not self.page.evaluate("() => 'axe' in window"):
            self.page.evaluate(AXE.read_text(encoding="utf-8"))
        found = self.page.evaluate("() => axe.run({resultTypes: ['violations'], preload: false})")
        return [
            f"{fault['id']}: {node['html']} {node['failureSummary']}"
            for fault in found["violations"]
            if fault["impact"] in ("serious", "critical")
            for node in fault["nodes"]
        ]
