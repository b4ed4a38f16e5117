"""A caster and a foe, with dice that show what the test says."""

import msgspec

from hitcells.content.character import plain_fields
from hitcells.content.outfit import outfit
from hitcells.engine import queries
from hitcells.engine.model import codec
from hitcells.engine.model.commands import PlayRound
from hitcells.engine.model.dice import Rolled
from hitcells.engine.model.sheet import Abilities, Sheet
from hitcells.engine.runner import execute, new_state, open_scene
from hitcells.ports import SeededPort
from hitcells.rulesets import PRESETS

ABILITIES = {"str": 16, "dex": 14, "wis": 16}
FOE = {"side": "foes", "max_hp": 500, "ac": 12, "actions": {"bite": {"kind": "melee", "to_hit": 0, "damage": "10"}}}


class LoadedDice(SeededPort):
    """Every d20 shows one face, and every other die shows 2: a total tells how many were rolled."""

    def __init__(self, face):
        self.face = face

    def d20(self, question):
        return (self.face,)

    def roll(self, question):
        faces = (2,) * len(question.dice.sides)
        return Rolled(question.dice, faces, question.dice.total(faces))


class Fight:
    """`me` against `foe`. By default every attack hits and every save fails."""

    def __init__(self, me, preset="srd", **others):
        sheets = {"me": me, "foe": FOE} | others
        self.state = new_state(PRESETS[preset], {key: convert(sheet, Sheet) for key, sheet in sheets.items()})

    def __getitem__(self, name):
        return self.state.creatures[name]

    def do(self, command, port=None, **fields):
        outcome = execute(self.state, convert(fields, command), port or LoadedDice(10))
        self.state = outcome.state
        return outcome.events

    def round(self, d20=10, **declarations):
        return self.do(PlayRound, LoadedDice(d20), declarations=declarations)

    def strike(self, use, d20=10, **more):
        """Play a round of this one action, and return what the foe lost."""
        before = self["foe"].hp
        self.round(d20, me={"use": use, "target": "foe", **more})
        return before - self["foe"].hp

    def conditions(self, name):
        return queries.conditions(open_scene(self.state), self[name])


def convert(data, kind):
    return msgspec.convert(data, kind, dec_hook=codec.dec_hook, strict=False)


def adventurer(level=5, **shorthands):
    sheet = {"level": level, "abilities": ABILITIES, "max_hp": 200, "hp": 100}
    made = outfit(Sheet(level=level, abilities=Abilities(**ABILITIES)), **shorthands)
    return sheet | plain_fields(made)
