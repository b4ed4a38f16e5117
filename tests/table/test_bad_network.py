"""Several people play from old views, over a network that delays, doubles and reorders what they send."""

import json
from collections import Counter
from functools import partial
from itertools import count
from random import Random
from typing import NamedTuple

import msgspec
import pytest

from hitcells.engine.model.commands import Damage
from hitcells.ports import HandPort, SeededPort
from hitcells.rulesets import PRESETS
from hitcells.scenario import parse_sheets
from hitcells.table import history, transactions
from hitcells.table.problems import Conflict
from hitcells.table.store import Store

# Two blows alike, so that one question is followed by its twin.
FLURRY = {"kind": "melee", "to_hit": 0, "damage": "1d4", "count": 2}
FIGHTER = {"dice": "hand", "max_hp": 900, "cells": 200, "ac": 16, "actions": {"flurry": FLURRY}}
CAST = {"ann": FIGHTER, "bob": FIGHTER, "orc": FIGHTER | {"side": "foes"}}
SENDS = 250


class Packet(NamedTuple):
    request: int
    sender: str
    body: dict
    at: dict
    meant: object  # Its round or question, as read off the state and not the view.


def chance_of(state, actor):
    """The round that a declaration is for, or with ordinary turns the number of the actor's own turn."""
    if state.rules.initiative == "declared":
        return state.round
    return state.creatures[actor].turns + (state.whose_turn != actor)


def essence_of(state, task):
    """A question by its place in the story. Each act has a note of its own, and damage may queue up behind it."""
    steps = [task.agenda[0], *(step for step in task.agenda[1:] if not isinstance(step, Damage))]
    return state.round, task.question.creature, task.question.purpose, steps, len(task.answers)


class Evening:
    def __init__(self, store, rules, seed, bound):
        self.random, self.bound = Random(seed), bound
        self.campaign = store.get(store.create("Ours", PRESETS[rules], parse_sheets(CAST)))
        self.seats = {"gm": None, "tablet": None} | {name: self.campaign.add_seat([name]) for name in ("ann", "bob")}
        self.campaign.make(partial(transactions.by_gm, body={"fight": {}}), None)
        self.screens, self.network, self.requests = {}, [], count()
        self.applied, self.outcomes = Counter(), Counter()

    def play(self):
        for _ in range(SENDS):
            self.network += [self.compose(self.random.choice(list(self.seats)))] * self.random.choice([1, 1, 2, 3])
            self.random.shuffle(self.network)
            while len(self.network) > self.random.randint(0, 8):
                self.deliver(self.network.pop())
        self.outcomes["twice"] = sum(times > 1 for times in self.applied.values())
        return self.outcomes

    def compose(self, sender):
        random, request = self.random, next(self.requests)
        if sender not in self.screens or random.random() < 0.8:
            self.screens[sender] = json.loads(self.campaign.view(self.seats[sender], "en")), self.campaign.state
        view, state = self.screens[sender]
        actor, luck = random.choice(list(view["creatures"])), random.random()
        if view["waiting"] and luck < 0.8:
            place = random.randrange(len(view["waiting"]))
            prompt = view["waiting"][place]
            task = [task for task in state.waiting if task.question.creature in view["creatures"]][place]
            named = {"question": prompt["id"]} if self.bound else {key: prompt[key] for key in ("creature", "purpose")}
            body, meant = {"answer": named}, essence_of(state, task)
        elif self.seats[sender] is None and luck < 0.9:
            blow = {"damage": {"target": actor, "amount": 9}}
            body, meant = (
                random.choice([*[{"next": {}}] * 8, blow, {"undo": {}}]),
                (state.round, state.phase, state.step, state.turn),
            )
        else:
            act = {"use": "flurry", "target": "ann" if actor == "orc" else "orc", "note": str(request)}
            body, meant = {"declare": {actor: act}}, chance_of(state, actor)
        return Packet(request, sender, body, view["at"], meant)

    def deliver(self, packet):
        seat, before = self.seats[packet.sender], self.campaign.state
        terms = msgspec.convert({"at": packet.at} if self.bound else {}, transactions.Terms)
        transaction = partial(transactions.by_player, own=seat.creatures) if seat else transactions.by_gm
        try:
            self.campaign.make(partial(transaction, body=packet.body, terms=terms), packet.request, seat)
        except Conflict as conflict:
            self.outcomes[conflict.code] += 1
        if self.campaign.state is not before:
            self.applied[packet.request] += 1
            (kind,) = packet.body
            self.outcomes[kind if self.has_landed(packet, before) else f"stray {kind}"] += 1

    def has_landed(self, packet, before):
        match packet.body:
            case {"declare": declared}:
                return all(chance_of(before, actor) == packet.meant for actor in declared)
            case {"answer": _}:
                left = [essence_of(self.campaign.state, task) for task in self.campaign.state.waiting]
                waited = [essence_of(before, task) for task in before.waiting]
                return waited.count(packet.meant) > left.count(packet.meant)
            case {"next": _}:
                return (before.round, before.phase, before.step, before.turn) == packet.meant
        return True


@pytest.fixture
def evening(tmp_path, monkeypatch):
    def evening(rules, seed, bound=True):
        port = HandPort(SeededPort(seed))
        monkeypatch.setattr(history, "table_port", lambda: port)
        return Evening(store, rules, seed, bound).play()

    with Store(tmp_path).claimed() as store:
        yield evening


@pytest.mark.parametrize(("seed", "rules"), list(enumerate(PRESETS)))
def test_nothing_is_applied_twice_or_to_another_round_or_question(evening, seed, rules):
    outcomes = evening(rules, seed)

    assert [kind for kind in +outcomes if kind.startswith(("stray", "twice"))] == []
    assert min(outcomes[kind] for kind in ("declare", "answer", "next", "late")) >= 5, outcomes


def test_commands_that_name_no_round_or_question_do_go_astray_there(evening):
    outcomes = evening("combined", 0, bound=False) + evening("srd", 0, bound=False)

    assert {"stray declare", "stray answer", "stray next"} <= set(outcomes)
