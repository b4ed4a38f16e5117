"""A tiny fight for one test, and the marks that say which part of the rule book a test covers."""

import pytest

from hitcells.engine import queries
from hitcells.engine.model.refusal import Refused
from hitcells.engine.runner import execute, new_state, open_scene
from hitcells.ports import HandPort, SeededPort
from hitcells.scenario import creature_result, parse_rules, parse_sheets, parse_step, play_step

# Flat damage, so that a test scripts only the dice that it is about.
SWORD = {"sword": {"kind": "melee", "to_hit": 5, "damage": 3}}
BOW = {"bow": {"kind": "ranged", "to_hit": 5, "damage": 3}}


class Fight:
    """Creatures and commands are spelled as in a scenario, and `fight.bran` is a creature's result."""

    def __init__(self, rules, **creatures):
        self.state = new_state(parse_rules(rules), parse_sheets(creatures))
        self.events = ()

    def paint(self, **board):
        self.play(board=board)
        return self

    def __getattr__(self, creature):
        if creature not in self.state.creatures:
            raise AttributeError(creature)
        return creature_result(open_scene(self.state), self.state.creatures[creature])

    def play(self, rolls=None, **command):
        """Play a command with exactly these dice: one that is missing or left over fails the test."""
        rolls = {purpose: faces for purpose, faces in (rolls or {}).items() if faces}
        played = play_step(self.state, self._step({**command, "rolls": rolls}), None)
        assert played.refusal is None
        self.state, self.events = played.state, played.events

    def at_table(self, **command):
        """Play a command as the live table does, where a question may wait."""
        self.state, self.events = execute(self.state, self._step(command).command, HandPort(SeededPort(0)))

    def refusal(self, **command):
        try:
            execute(self.state, self._step(command).command, HandPort(SeededPort(0)))
        except Refused as refused:
            return refused.refusal.reason
        return None

    def round(self, rolls=None, **declarations):
        self.play(rolls, round=declarations)

    def damage(self, target, amount, rolls=None, **fields):
        self.play(rolls, damage={"target": target, "amount": amount, **fields})

    def heal(self, target, amount, rolls=None):
        self.play(rolls, heal={"target": target, "amount": amount})

    def add(self, target, *conditions):
        for condition in conditions:
            self.play(condition={"target": target, "add": condition})

    def has(self, creature, *conditions):
        return set(conditions) <= set(getattr(self, creature).conditions)

    def told(self, tag):
        """The last command's events of one kind."""
        return [event for event in self.events if event.__struct_config__.tag == tag]

    @property
    def lapses(self):
        return [event.reason for event in self.told("action_lapsed")]

    @property
    def reminders(self):
        return [reminder.what for reminder in queries.reminders(open_scene(self.state))]

    @property
    def asked(self):
        return [(waiting.question.creature, waiting.question.purpose) for waiting in self.state.waiting]

    def _step(self, data):
        return parse_step(data, {creature.id: creature.sheet for creature in self.state.creatures.values()})


def covers(*subjects):
    """Note the clause ids, or the (key, value) pairs, that a test is about."""

    def note(test):
        test.covers = {*getattr(test, "covers", ()), *subjects}
        return test

    return note


def each_value(key, preset, **expected):
    """Run a test with `rules` and `expected` for each value of a key. A switch's values are `on` and `off`."""
    values = {{"on": True, "off": False}.get(value, value): result for value, result in expected.items()}
    cases = [({"preset": preset, key: value}, result) for value, result in values.items()]
    parametrize = pytest.mark.parametrize(("rules", "expected"), cases, ids=list(expected))
    return lambda test: parametrize(covers(*((key, value) for value in values))(test))
