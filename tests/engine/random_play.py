"""Seeded random play with every command, sensible or not. Run as a module, it prints a digest of its fights."""

import hashlib
from random import Random
from typing import get_args

import msgspec

from hitcells.engine.model import codec, names
from hitcells.engine.model import commands as c
from hitcells.engine.model.declarations import Act, Declaration, Move
from hitcells.engine.model.dice import parse_dice
from hitcells.engine.model.features import Defend
from hitcells.engine.model.homebrew import Homebrew
from hitcells.engine.model.names import BasicAction
from hitcells.engine.model.refusal import Refused
from hitcells.engine.model.sheet import Traumatic
from hitcells.engine.model.state import State
from hitcells.engine.runner import execute, new_state
from hitcells.ports import HandPort, SeededPort
from hitcells.rulesets import PRESETS
from hitcells.scenario import parse_sheets
from tests.engine.random_features import with_features

_VENOM = {"save": "con", "damage": "2d6", "type": "poison", "effects": [{"condition": "poisoned", "rounds": 2}]}
_TOUGH = Homebrew(name="Tough", rules=(Defend(way="resistant", types=("fire",)),))
_GRIP = {"condition": "grappled", "until": "source_turn_end"}
_ACTIONS = {
    "axe": {"kind": "melee", "to_hit": 5, "damage": "2d12+3", "type": "slashing", "count": 2},
    "bow": {"kind": "ranged", "to_hit": 5, "damage": "1d8+3", "range": [150, 600], "on_hit": [_VENOM]},
    "blast": {"kind": "spell", "save": "dex", "dc": 13, "damage": "8d6", "type": "fire", "half": True, "recharge": 5},
    "cure": {"kind": "spell", "heal": "2d8", "slot": 1},
    "bless": {"kind": "spell", "concentration": True, "effects": [{"attack_bonus": "1d4", "save_bonus": "1d4"}]},
    "vigour": {"kind": "other", "temp_hp": "1d6"},
    "flurry": {"kind": "melee", "multiattack": {"axe": "1d2", "blast": 1}},
    "hold": {"kind": "spell", "save": "wis", "effects": [{"condition": "paralyzed", "save": "wis"}]},
    "drain": {"kind": "melee", "to_hit": 5, "damage": "2d6", "on_hit": [{"effects": [{"saps": True}, _GRIP]}]},
}
_SHIELD = {"kind": "spell", "cost": "reaction", "trigger": "hit", "effects": [{"ac": 5, "until": "turn_start"}]}
_SHEET = {"level": 4, "max_hp": 40, "kit_uses": 3, "slots": {1: 3}, "actions": _ACTIONS}
SHEETS = parse_sheets(
    {
        "bran": {**_SHEET, "race": "dwarf", "hit_die": 10},
        "lira": {**_SHEET, "resist": ["fire"], "temp_hp": 4, "actions": {**_ACTIONS, "shield": _SHIELD}},
        "ogre": {**_SHEET, "side": "foes", "legendary_resistance": 1},
        "imp": {**_SHEET, "side": "foes", "cells": 4, "dies_at_zero": True},
    }
)
EDITS = [*SHEETS.values(), *parse_sheets({"commoner": {"hit_die": 4, "cells": 2, "max_hp": 2}}).values()]


restore = msgspec.json.Decoder(State, dec_hook=codec.dec_hook).decode


def store(value):
    return msgspec.json.encode(value, enc_hook=codec.enc_hook)


def random_play(preset, seed, by_hand=False, length=60, odd=False):
    """Yield each command with the state before it, the seed of its dice, and its outcome or `Refused`.

    With `by_hand` the heroes roll for themselves, and other commands come between a question and its answer.
    With `odd` everyone has features that are made at random.
    """
    random = Random(seed)
    sheets = {name: with_features(random, sheet) for name, sheet in SHEETS.items()} if odd else SHEETS
    state = new_state(PRESETS[preset], sheets)
    for hero in ("bran", "lira") if by_hand else ():
        state = execute(state, c.Set(hero, dice="hand", reactions="ask"), SeededPort()).state
    for _ in range(length):
        command, dice = _command(random, state), random.getrandbits(32)
        stored = store(state)
        try:
            outcome = execute(state, command, HandPort(SeededPort(dice)) if by_hand else SeededPort(dice))
        except Refused as refused:
            outcome = refused
        assert store(state) == stored, "a command, refused or not, must leave the state that it was given alone"
        yield state, command, dice, outcome
        state = state if isinstance(outcome, Refused) else outcome.state


def _command(random, state):
    pick, ids = random.choice, list(state.creatures)
    up = [name for name in ids if state.creatures[name].status == "up"]
    who, other, amount = pick(ids), pick(ids), parse_dice(pick(["0", "3", "2d6", "4d10"]))
    declarations = {name: _declaration(random, ids) for name in up if random.random() < 0.7}
    mark = pick(get_args(names.Condition) + get_args(names.Injury))
    kind = random.random()
    if state.waiting and random.random() < 0.6:
        return pick([c.Answer(), c.Answer(), c.Answer(choice="yes"), c.Answer(who, faces=(1,)), c.Answer(all=True)])
    if kind > 0.85:
        return _override(random, ids, who)
    if kind < 0.45:
        return pick([c.PlayRound(declarations), c.Declare(declarations), c.Next(), c.Next()])
    if kind < 0.55 and state.creatures[who].status == "dead":
        return c.Set(who, status="up", hp=20, exhaustion=0)
    return pick([
        c.Damage(who, amount, attack=True, traumatic=Traumatic(injury=pick(get_args(names.Wound)), dc=12)),
        c.Area((who, other), amount, "fire", "dex"), c.Heal(who, amount), c.Potion(who, pick(["weak", "medium"])),
        c.Regenerate(who, strong=True), c.Stabilise(who), c.ChangeCondition(who, add=mark),
        c.ChangeCondition(who, remove=mark), c.Set(who, exhaustion=random.randrange(5)), c.StartFight((who,)),
        c.EndFight(), c.Repeat(tuple(ids)), c.Correct(who, target_lost=True), c.Opportunity(who, other),
        c.ActNow(who, Act(use="axe", target=other)), c.PlayOut(5), c.Wait(pick([60, 1800, 90_000])),
        c.ChangeWeather(random.random() < 0.5, random.random() < 0.5), c.Train(student=who, teacher="bran"),
        c.Rest(pick(["short", "long"]), {who: random.randrange(2)}, {who: other}),
        c.Check(who, "wis", "perception", pick([None, "careful"])), c.ActNow(who),
    ])  # fmt: skip


def _override(random, ids, who):
    pick = random.choice
    gone = [name for name in SHEETS if name not in ids]
    return pick([
        c.Edit(who, pick(EDITS)), c.ChangeRules(pick(list(PRESETS.values()))),
        *[c.Add({gone[0]: SHEETS[gone[0]]}) if gone else c.Remove((who,))] * 3,
        c.Set(who, status=pick(get_args(names.Status))), c.Set(who, hp=pick([0, 1, 10])),
        c.Set(who, initiative=random.randrange(25)), c.Set(who, successes=1, failures=2), c.Set(who, exhaustion=6),
        c.Set(who, engaged=(pick(ids),), in_aura={pick(ids): True}, circumstances={"sunlight": True}),
        c.Place({name: (random.randrange(9), random.randrange(9)) for name in ids}), c.ChangeBoard(((4, 4),)),
        c.SetOut(), c.ChangeHomebrew("tough", define=_TOUGH, give=(who,)), c.ChangeHomebrew("tough", drop=True),
        c.Correct(who, bonus=random.random() < 0.3, cancel=True), c.Correct(who, provokes=(pick(ids),)),
        c.ChangeCondition(who, add_effect="hex", source=pick(ids), until="source_turn_start", save="wis"),
    ])  # fmt: skip


def _declaration(random, ids):
    pick = random.choice
    deed = (
        {"use": pick(list(_ACTIONS))} if random.random() < 0.7 else {"do": pick(get_args(BasicAction)), "kind": "weak"}
    )
    return Declaration(
        **deed,
        target=pick(ids),
        distance=pick([None, None, 5, 400]),
        maim=pick([None, None, "head", "leg"]),
        ready=random.random() < 0.1,
        push=pick([None, True]),
        bonus=pick([None, None, Act(use="cure", target=pick(ids))]),
        move=pick([None, Move(provokes=(pick(ids),), stand=True), Move(toward=pick(ids))]),
        move_first=random.random() < 0.2,
    )


def digest():
    outcomes = [outcome for preset in PRESETS for *_, outcome in random_play(preset, 0)]
    return hashlib.sha256(store([outcome for outcome in outcomes if not isinstance(outcome, Refused)])).hexdigest()


if __name__ == "__main__":
    print(digest())
