"""Random evenings at twin tables, of which only one has secrets."""

import json
from contextlib import closing
from functools import partial
from random import Random

import pytest

from hitcells.ports import HandPort, SeededPort
from hitcells.rulesets import PRESETS
from hitcells.scenario import parse_sheets
from hitcells.table import history, transactions
from hitcells.table.campaign import Campaign
from hitcells.table.store import Store
from hitcells.text.language import Problem

CAST = {
    "ann": {"hero": "wizard", "level": 5, "dice": "hand", "reactions": "ask"},
    "bob": {"hero": "cleric", "level": 3},
    "ghoul": {"srd": "ghoul", "dies_at_zero": False},
    "orc": {"srd": "orc"},
}
WRAITH = {"srd": "giant-spider", "name": "Wraith", "name_ru": "Wraith", "hidden": True}
SECRETS = {"wraith": WRAITH} | {name: sheet | {"notes": "a wraith"} for name, sheet in CAST.items()}


class SameDice(SeededPort):
    """What one creature rolls does not depend on what any other has rolled."""

    def __init__(self, seed):
        self._seed = seed

    def d20(self, question):
        return SeededPort(f"{self._seed}{question.creature}{question.purpose}").d20(question)

    def roll(self, question):
        return SeededPort(f"{self._seed}{question.creature}{question.purpose}").roll(question)


class Table:
    def __init__(self, store, rules, creatures):
        self.campaign = store.get(store.create("Ours", PRESETS[rules], parse_sheets(creatures)))
        self.seats = self.campaign.add_seat(["ann"]), self.campaign.add_seat([])

    def send(self, body, by_player=False):
        """Return why it was refused, if it was."""
        transaction = partial(transactions.by_player, own=["ann"]) if by_player else transactions.by_gm
        try:
            self.campaign.make(partial(transaction, body=body), None, self.seats[0] if by_player else None)
        except Problem as problem:
            return str(problem)
        return None

    def gm_view(self):
        return json.loads(self.campaign.view(None, "ru"))

    def shown_to_seats(self):
        return [json.loads(self.campaign.view(seat, "ru")) for seat in self.seats]


def any_command(random, view, actors):
    """Return a command that is likely to be played, and whether ann's player sends it."""
    pick, creatures = random.choice, view["creatures"]
    if view["waiting"] and random.random() < 0.8:
        return {"answer": {}}, view["waiting"][0]["creature"] == "ann"
    actor, target = pick(actors), pick(actors)
    options = creatures[actor]["options"]
    option = pick([each for each in options if each["use"]] * 3 + options or [{"do": "dodge"}])
    act = {key: option[key] for key in ("use", "do", "kind") if option.get(key)} | {"target": target}
    condition = {"target": target, "add": pick(view["markable"]), "source": actor}
    body = pick([
        *[{"next": {}}] * 6,
        *[{"declare": {actor: act}}] * 4,
        {"declare": {actor: act | {"ready": True}}},
        {"declare": {actor: act | {"move": {"provokes": [target]}}}},
        {"act": {"actor": actor, "action": act}},
        {"act": {"actor": actor, "action": act}},
        {"repeat": {"actors": [actor]}},
        {"damage": {"target": target, "amount": pick([3, 12, 40])}},
        {"heal": {"target": target, "amount": 20}},
        {"condition": condition | pick([{}, {"rounds": 1}, {"until": "source_turn_end"}])},
        {"check": {"actor": actor, "skill": "perception", "conceal": pick([None, "plain"])}},
        pick([{"fight": {}}, {"end_fight": {}}, {"wait": "1h"}, {"rest": {"kind": "short"}}, {"round": {}}]),
        {"weather": {"rain": pick([True, False]), "frost": pick([True, False])}},
    ])  # fmt: skip
    return body, actor == "ann" and next(iter(body)) in ("declare", "repeat", "check")


@pytest.fixture
def store(tmp_path):
    with Store(tmp_path).claimed() as claimed:
        yield claimed


@pytest.mark.parametrize(("seed", "rules"), [(0, "combined"), (1, "cells")])
def test_seats_at_twin_tables_see_the_same_whatever_is_played_and_undone(store, monkeypatch, seed, rules):
    random = Random(seed)
    plain, secret = Table(store, rules, CAST), Table(store, rules, SECRETS)
    for _ in range(60):
        monkeypatch.setattr(history, "table_port", partial(HandPort, SameDice(random.random())))
        body, by_player = any_command(random, plain.gm_view(), list(CAST))

        assert plain.send(body, by_player) == secret.send(body, by_player), body
        if random.random() < 0.2 and not secret.send({"damage": {"target": "wraith", "amount": 12}}):
            secret.send({"undo": {}})

        assert plain.shown_to_seats() == secret.shown_to_seats(), body


@pytest.mark.parametrize(("seed", "rules"), list(enumerate(PRESETS)))
def test_views_are_as_a_restart_would_draw_them_and_never_name_a_hidden_fighter(store, seed, rules, monkeypatch):
    random = Random(seed)
    table = Table(store, rules, SECRETS)
    for _ in range(40):
        monkeypatch.setattr(history, "table_port", partial(HandPort, SameDice(random.random())))
        body, by_player = any_command(random, table.gm_view(), list(SECRETS))
        if random.random() < 0.1:
            body, by_player = {random.choice(["undo", "undo", "redo"]): {}}, False

        table.send(body, by_player)

        assert "wraith" not in str(table.shown_to_seats()).lower(), body
        with closing(Campaign(table.campaign.path)) as restarted:
            for seat in (None, table.seats[0]):
                assert json.loads(restarted.view(seat, "ru")) == json.loads(table.campaign.view(seat, "ru")), body
