"""Generated requests to every route that the API describes get a result or a clear error, and never a 500."""

import json
import re
from random import Random
from urllib.parse import quote

import pytest

from hitcells.rulesets import PRESETS
from hitcells.server import flood
from tests.server.harness import User, cast

# These never end, or start processes.
SLOW = ("/stream", "/simulate", "/simulate-day", "/compare", "/odds", "/fit")
# After this one, every request would be a stranger's.
LOCKS_OUT = "/api/server/token"

IDS = ["bran", "lira", "orc"]
WORDS = ["sword", "axe", "hand", "dying", "2d6", "1h", "cells", "srd", "fighter", "fireball", "", "ы\0", "../{x}%s"]
NUMBERS = [0, 1, 1, 2, 7, 20, 70]
ODDITIES = [None, True, -1, 1.5, 2**63, -(10**30), 1e308, "1000d1000", "я" * 300]


class Generator:
    """Follows the API's own description most of the time, so that most requests get past the reader."""

    def __init__(self, seed, document):
        self.random = Random(seed)
        self.pick = self.random.choice
        self.schemas = document["components"]["schemas"]

    def junk(self, depth=0):
        shape = self.random.randrange(6 if depth < 3 else 4)
        if shape < 4:
            return self.pick((IDS, WORDS, NUMBERS, ODDITIES)[shape])
        parts = [self.junk(depth + 1) for _ in range(self.random.randrange(3))]
        return parts if shape == 4 else {self.pick(IDS + WORDS): part for part in parts}

    def value(self, schema, depth=0):
        if self.random.random() < 0.03:
            return self.pick([self.junk(), self.pick(ODDITIES)])
        if schema is True or not schema:  # What the description leaves open is mostly a creature.
            return self.value(self.schemas["Sheet"], depth)
        if "$ref" in schema:
            schema = self.schemas[schema["$ref"].rpartition("/")[2]]
        if "anyOf" in schema:
            return self.value(self.pick(schema["anyOf"]), depth)
        if "enum" in schema:
            return self.pick(schema["enum"])
        if "properties" in schema:
            fields = schema["properties"]
            chance = min(0.5, 2 / max(1, len(fields))) / (1 + depth / 2)
            wanted = [key for key in fields if key in schema["required"] or self.random.random() < chance]
            return {key: self.field(key, fields[key], depth + 1) for key in wanted}
        return self.plain(schema, depth)

    def field(self, key, schema, depth):
        likely = {"amount": [1, 12, 70, "2d6"], "damage": [3, "2d6"], "use": ["sword", "axe"], "wait": ["6s", "365d"]}
        return self.pick(likely[key]) if key in likely and self.random.random() < 0.8 else self.value(schema, depth)

    def plain(self, schema, depth):
        match schema.get("type"):
            case "object" if "additionalProperties" in schema:
                return {self.pick(IDS): self.value(schema["additionalProperties"], depth)}
            case "object":
                return self.pick([self.value(True, depth), {self.pick([*IDS, "new"]): self.value(True, depth)}])
            case "array":
                return [self.value(schema.get("items"), depth + 1) for _ in range(self.random.randrange(3))]
            case "boolean":
                return self.random.random() < 0.5
            case "string":
                return self.pick(IDS * 8 + WORDS)
            case "null":
                return None
        return self.pick([*NUMBERS, schema.get("minimum", 0), schema.get("maximum", 10**6)])

    def request(self, path, operation, campaign):
        """Return an address and a body."""
        given = {each["name"]: each for each in operation.get("parameters", ())}

        def text(name):
            usual = {"id": campaign, "number": "1", "seat": "1"}.get(name)
            found = usual if usual and self.random.random() < 0.8 else self.value(given[name]["schema"])
            return quote(str(found), safe="")

        asked = [name for name, each in given.items() if each["in"] == "query" and self.random.random() < 0.3]
        address = re.sub(r"\{(\w+)\}", lambda found: text(found[1]), path)
        described = operation.get("requestBody", {}).get("content", {}).get("application/json")
        body = self.value(described["schema"]) if described else self.junk()
        return address + "?" + "&".join(f"{name}={text(name)}" for name in asked), json.dumps(body)


@pytest.fixture(autouse=True)
def _no_limit_on_seats(monkeypatch):
    monkeypatch.setattr(flood, "BURST", 10**6)


def assert_is_clear(answer, sent):
    assert answer.status_code < 500, sent
    if answer.status_code >= 400 and not answer.url.path.startswith("/join"):
        assert answer.json()["message"], sent


@pytest.mark.parametrize("seed", range(2))
def test_every_route_answers_generated_requests_clearly(server, seed):
    document = server.app.openapi()
    generate = Generator(seed, document)
    routes = [
        (method, path, operation)
        for path, operations in document["paths"].items()
        for method, operation in operations.items()
        if not path.endswith(SLOW) and path != LOCKS_OUT
    ]
    gm = server.campaign()
    gm.ok("POST", "/encounters", json={"name": "Later", "creatures": cast()})
    tokens = [gm.token] * 4 + [gm.seat("bran").token]

    # Deleting comes last, from the inside outwards, so that the others find something there.
    for method, path, operation in sorted(routes, key=lambda route: (route[0] == "delete", -len(route[1]))):
        for token in tokens:
            address, body = generate.request(path, operation, gm.id)
            assert_is_clear(User(server, "", token).ask(method, address, content=body), (method, address, body))


@pytest.mark.parametrize(("seed", "rules"), list(enumerate(PRESETS)))
def test_every_command_with_generated_fields_is_played_or_changes_nothing(server, seed, rules):
    generate = Generator(seed, server.app.openapi())
    commands = generate.schemas["CommandBody"]["properties"]
    gm = server.campaign(cast(bran={"dice": "hand"}), rules)
    bran, campaign = gm.seat("bran"), server.store.get(gm.id)
    names = [*commands, *commands, *["next", "answer", "declare", "undo"] * 5]
    generate.random.shuffle(names)

    played = 0
    for name in names:
        sender = generate.pick([gm, bran]) if name in ("declare", "answer", "check", "act", "set") else gm
        body, before = {name: generate.field(name, commands[name], 0)}, campaign.view(None, "ru")

        answer = sender.ask("POST", f"/commands?lang={generate.pick(['en', 'ru'])}", json=body)

        assert_is_clear(answer, body)
        assert (campaign.view(None, "ru") != before) == (answer.status_code == 200), body
        played += answer.status_code == 200
        if name == "remove" and answer.status_code == 200:
            gm.do(undo={})
    assert played > len(names) / 5
