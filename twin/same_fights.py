"""Holds a twin to the package's own fights, event by event: `python same_fights.py [SEEDS]`.

It tries the twin that `hitcells` finds, and needs nothing else of the checkout, so it serves any installed build.
With more seeds than one, it goes through the bestiary too.
"""

import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from itertools import cycle, zip_longest
from random import Random
from typing import Any

from hitcells.analysis import native
from hitcells.analysis.days.planning import plan_day
from hitcells.analysis.days.simulation import simulate_days
from hitcells.analysis.setup import Setup, stage
from hitcells.analysis.simulation import final_report, replay
from hitcells.content.bestiary import monster_ids
from hitcells.content.heroes import HERO_KINDS
from hitcells.content.items import item_ids
from hitcells.content.spells import spell_ids
from hitcells.rulesets import PRESETS
from hitcells.scenario import parse_scenario

ROUND_LIMIT = 12
PACK = {"summon": {"to": "me", "forms": {"monsters": ["frog", "wolf"]}, "count": 2, "effect": {"rounds": 3}}}
BEAR = {"become": {"to": "me", "forms": {"monsters": ["cat", "brown_bear"]}, "effect": {"duration": 600}}}
WITCH = {
    "max_hp": 40,
    "actions": {
        "call": {"kind": "spell", "cost": "action", "uses": 1, "do": [PACK]},
        "shift": {"kind": "other", "cost": "action", "do": [BEAR]},
    },
}
# The level of the heroes, and their foes.
BANDS = [
    (1, {"goblin": 3, "wolf": 1}),
    (3, {"orc": 2, "ghoul": 1, "giant_spider": 1}),
    (5, {"troll": 1, "priest": 1, "magma_mephit": 2}),
    (9, {"mage": 1, "wight": 1, "hydra": 1}),
    (14, {"adult_red_dragon": 1, "vampire": 1}),
]
TACTICS = [["default"], ["push_on", "maim"], ["ruthless", "random"], ["skirmish", "frugal"], ["default"]]
GROUNDS: dict[str, dict[str, Any]] = {
    "reach": {},
    "line": {"distance": 60},
    "board": {
        "board": {"width": 20, "height": 16, "walls": [[9, 7], [9, 8]], "rough": [[10, 5], [10, 6]]},
        "steps": [{"set_out": {"distance": 30}}],
    },
}


def staged(preset: str, creatures: dict[str, Any], tactics: list[str], ground: str) -> Setup:
    scenario = {"rules": preset, "creatures": creatures, "tactics": {"foes": tactics}} | GROUNDS[ground]
    return stage(parse_scenario(scenario), ROUND_LIMIT)


def setups() -> Iterator[tuple[str, Setup]]:
    """Each band under each preset. The heroes, the tactics and the ground go round at other paces."""
    kinds, tactics, grounds = cycle(HERO_KINDS), cycle(TACTICS), cycle(GROUNDS)
    for level, foes in BANDS:
        for preset in PRESETS:
            party: dict[str, Any] = {kind: {"hero": kind, "level": level} for kind in (next(kinds) for _ in range(4))}
            party |= {"witch": WITCH} if level == 3 else {}
            band = {name: {"srd": name, "count": count} for name, count in foes.items()}
            ground = next(grounds)
            yield f"level {level}, {preset}, {ground}", staged(preset, party | band, next(tactics), ground)
        next(kinds)


def record_fights(seeds: int) -> Iterator[str]:
    for place, (title, setup) in enumerate(setups()):
        for seed in range(seeds):
            fight = replay(setup, seed, 1)
            yield from (f"{title}, seed {seed}: {fact!a}" for fact in (*fight.events, fight.winner, fight.rounds))
        if seeds > 1 or place in (0, 6):  # Fights in a row, whose bots remember what they have worked out.
            yield f"{title}: {final_report(setup, 3 * seeds, 0)!a}"


def record_bestiary() -> Iterator[str]:
    """Each monster, against heroes with spells and items drawn by lot: some faults of a build lie only on rare ways."""
    for name in monster_ids():
        lots = Random(name)
        level, spells = lots.randint(1, 20), lots.sample(spell_ids(), 6)
        creatures = {
            "hero": {"hero": lots.choice(HERO_KINDS), "level": level, "items": lots.sample(item_ids(), 3)},
            "caster": {"class": "wizard", "level": level, "abilities": {"int": 18, "con": 16}, "spells": spells},
            "foe": {"srd": name, "count": 2},
        }
        setup = staged(lots.choice(list(PRESETS)), creatures, lots.choice(TACTICS), lots.choice(list(GROUNDS)))
        yield from (f"{name}: {event!a}" for event in replay(setup, 0, 1).events)


def record_days(days: int) -> Iterator[str]:
    party = {kind: {"hero": kind, "level": 2} for kind in ("paladin", "druid")}
    goblins, wolves = ({"fight": {"creatures": {name: {"srd": name, "count": 3}}}} for name in ("goblin", "wolf"))
    for preset in ("srd", "combined"):
        stages = [goblins, {"rest": "short"}, wolves, {"rest": "long"}]
        itinerary = plan_day(parse_scenario({"rules": preset, "creatures": party, "day": stages}), ROUND_LIMIT)
        yield f"a day, {preset}: {list(simulate_days(itinerary, days, 0))[-1]!a}"


def record(seeds: int) -> list[str]:
    return [*record_fights(seeds), *record_days(2 * seeds), *(record_bestiary() if seeds > 1 else ())]


def main(seeds: str = "1", side: str = "twin") -> str | None:
    if side == "plain":
        print(*record(int(seeds)), sep="\n")
        return None
    if native.carried_in(Setup) is Setup:
        return "There is no twin to try."
    with tempfile.TemporaryDirectory() as empty:
        command = [sys.executable, __file__, seeds, "plain"]
        plain = subprocess.Popen(command, env=os.environ | {"HITCELLS_TWIN": empty}, stdout=subprocess.PIPE, text=True)
        ours, theirs = record(int(seeds)), plain.communicate()[0].splitlines()
    for own, expected in zip_longest(ours, theirs):
        if own != expected:
            return f"The twin plays another fight.\n plain: {expected}\n twin:  {own}"
    print(
        f"The {'compiled' if native.is_compiled() else 'uncompiled'} twin agrees on {len(ours):,} events and reports."
    )
    return None


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
