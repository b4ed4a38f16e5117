"""The application in this process, and its users."""

import time
from contextlib import ExitStack
from functools import cache
from itertools import count

from fastapi.testclient import TestClient

from hitcells.server.access import Site
from hitcells.server.app import create_app
from hitcells.table.store import Store

TOKEN = "the-gm"

SWORD = {"kind": "melee", "name": "Sword", "name_ru": "Меч", "to_hit": 5, "damage": "1d8+3", "type": "slashing"}
AXE = {"kind": "melee", "name": "Axe", "to_hit": 4, "damage": "1d12+2", "type": "slashing"}
CAST = {
    "bran": {"name": "Bran", "name_ru": "Бран", "hit_die": 10, "ac": 17, "actions": {"sword": SWORD}},
    "lira": {"name": "Lira", "hit_die": 8, "ac": 14, "actions": {"sword": SWORD}},
    "orc": {"name": "Orc", "side": "foes", "hit_die": 8, "ac": 13, "actions": {"axe": AXE}},
}

_request_ids = count()


def cast(**changes):
    """The usual three, with some fields changed or creatures added."""
    return {name: CAST.get(name, {}) | changes.get(name, {}) for name in CAST | changes}


@cache
def _app(**options):
    """Setting the routes up takes longer than most tests, and all that an application remembers is in its site."""
    return create_app(None, TOKEN, **options)


class Server:
    def __init__(self, folder, **options):
        self.folder, self._options = folder, options

    def __enter__(self):
        self._running = ExitStack()
        self.store = self._running.enter_context(Store(self.folder).claimed())
        self.app = _app(**self._options)
        self.app.state.site = Site(self.store, TOKEN, self._options.get("lan", False), self._options.get("public"))
        self.client = self._running.enter_context(TestClient(self.app, "http://localhost", follow_redirects=False))
        self.gm = User(self, "/api/campaigns", TOKEN)
        return self

    def __exit__(self, *_):
        self._running.close()

    def restart(self):
        self.__exit__()
        self.__enter__()

    def campaign(self, creatures=CAST, rules="combined", **more):
        return self.table(self.gm.ok("POST", json={"rules": rules, "creatures": creatures, **more})["id"])

    def table(self, name):
        return User(self, f"/api/campaigns/{name}", TOKEN)


class User:
    """The GM or a player, at one campaign."""

    def __init__(self, server, path, token):
        self.server, self.path, self.token = server, path, token
        self.id = path.rpartition("/")[2]

    def ask(self, method, route="", headers=None, **options):
        headers = {"Authorization": f"Bearer {self.token}", **(headers or {})}
        return self.server.client.request(method, self.path + route, headers=headers, **options)

    def ok(self, method, route="", **options):
        answer = self.ask(method, route, **options)
        assert answer.status_code == 200, answer.text
        return answer.json()

    def view(self, lang="en"):
        return self.ok("GET", params={"lang": lang})

    def creature(self, name):
        return self.view()["creatures"][name]

    def log(self):
        return [line["text"] for line in self.view()["log"]["lines"]]

    def send(self, **body):
        return self.ask("POST", "/commands", json={"request_id": f"sent-{next(_request_ids)}", **body})

    def do(self, **body):
        answer = self.send(**body)
        assert answer.status_code == 200, answer.text
        return answer.json()

    def next(self, times=1):
        for _ in range(times):
            self.do(next={})

    def seat(self, *creatures):
        link = self.ok("POST", "/seats", json={"creatures": creatures})
        player = User(self.server, self.path, link["token"])
        player.link = link
        return player


def eventually(holds):
    patience = time.monotonic() + 15
    while not holds() and time.monotonic() < patience:
        time.sleep(0.02)
    return holds()


def picture(view):
    """A GM's view without what tells where in its history the campaign is."""
    return {key: value for key, value in view.items() if key not in ("revision", "redo")}
