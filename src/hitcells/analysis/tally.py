"""Counting what fights come to. It is all whole numbers, so the sum does not depend on who counted which fight."""

from collections import Counter
from typing import TypeVar, get_args

from hitcells.analysis.arena import Arena
from hitcells.analysis.bots.memory import Memory
from hitcells.analysis.fight import Fight
from hitcells.analysis.report import CreatureReport, Estimate, Example, Report, SideReport, average, share
from hitcells.analysis.setup import Setup, party_of
from hitcells.analysis.standings import Fate
from hitcells.analysis.verdict import verdict_on
from hitcells.analysis.words import rules_label
from hitcells.engine.model.creature import Creature
from hitcells.engine.model.names import CreatureId
from hitcells.engine.queries import Scene, own_body
from hitcells.engine.runner import open_scene

Key = TypeVar("Key")
End = tuple[str | None, str]  # What has come to a side, or to none.

_SUPPLIES = ("slots", "potions", "kits")


class Tally:
    def __init__(self) -> None:
        self.fights = 0
        self.attacks = 0
        self.lengths: Counter[int] = Counter()
        self.fates: Counter[tuple[str, str]] = Counter()  # By creature.
        self.ends: Counter[End] = Counter()
        self.spent: Counter[tuple[str, str, int]] = Counter()  # The fights in which a creature spent or lost so many.
        self.firsts: dict[End, int] = {}

    def add(self, other: "Tally") -> None:
        self.fights += other.fights
        self.attacks += other.attacks
        self.lengths += other.lengths
        self.fates += other.fates
        self.ends += other.ends
        self.spent += other.spent
        for end, number in other.firsts.items():
            self.firsts[end] = min(number, self.firsts.get(end, number))


class _Account:
    """One creature's fates and losses over a batch of fights."""

    def __init__(self, scene: Scene, start: Creature) -> None:
        self.start, self.side = start, start.sheet.side
        self._hp, self._cells = _health(scene, start)
        self._stock = _stock(start)
        self.fates: dict[str, int] = {}
        self.spent: dict[str, dict[int, int]] = {what: {} for what in ("hp", "cells", *_SUPPLIES)}

    def close_fight(self, scene: Scene) -> None:
        start = self.start
        end = scene.creatures.get(start.id, start)
        hp, cells = _health(scene, end)
        if hp < self._hp:
            _count(self.spent["hp"], self._hp - hp)
        if cells < self._cells:
            _count(self.spent["cells"], self._cells - cells)
        if (
            end.slots_spent is not start.slots_spent
            or end.potions is not start.potions
            or end.kit_uses != start.kit_uses
        ):
            for at, left in enumerate(_stock(end)):
                if left != self._stock[at]:
                    _count(self.spent[_SUPPLIES[at]], self._stock[at] - left)


def count_fights(arena: Arena, seed: int, numbers: range) -> Tally:
    tally, start = Tally(), open_scene(arena.setup.state)
    accounts = {name: _Account(start, each) for name, each in start.creatures.items()}  # The summoned are no losses.
    lengths: dict[int, int] = {}
    ends: dict[End, int] = {}
    for number in numbers:
        fight = Fight(arena, seed, number)
        tally.fights += 1
        tally.attacks += fight.attacks
        _count(lengths, fight.rounds)
        for account in accounts.values():
            account.close_fight(fight.scene)
        for name, fate in fight.standings.fates:
            if name in accounts:
                _count(accounts[name].fates, fate)
        for end in _ends(arena, fight, accounts):
            if end not in ends:
                tally.firsts[end] = number
            _count(ends, end)

    tally.lengths.update(lengths)
    tally.ends.update(ends)
    for name, account in accounts.items():
        tally.fates.update({(name, fate): fights for fate, fights in account.fates.items()})
        for what, spread in account.spent.items():
            tally.spent.update({(name, what, amount): fights for amount, fights in spread.items()})
    return tally


def _ends(arena: Arena, fight: Fight, accounts: dict[CreatureId, _Account]) -> set[End]:
    ends: set[End] = {(accounts[name].side, fate) for name, fate in fight.standings.fates if name in accounts}
    ends.add((fight.winner, "win" if fight.winner is not None else "draw" if fight.finished else "unfinished"))
    for side in arena.sides.values():
        if accounts.keys().isdisjoint(side.standing) and accounts.keys().isdisjoint(side.out):
            ends.add((side.name, "wiped_out"))
    return ends


def _count(counts: dict[Key, int], key: Key) -> None:
    counts[key] = counts.get(key, 0) + 1


def _health(scene: Scene, creature: Creature) -> tuple[int, int]:
    """The HP and the cells of its own body, whatever form it is in. The dead have none."""
    if creature.status == "dead":
        return 0, 0
    body = own_body(creature)
    return body.hp, scene.health.cells_left(body)


def _stock(creature: Creature) -> tuple[int, int, int]:
    return -sum(creature.slots_spent.values()), sum((creature.potions or {}).values()), creature.kit_uses


class Reporter:
    """Turns the tally of a setup into its report."""

    def __init__(self, setup: Setup, seed: int) -> None:
        self._setup = setup
        self._seed = seed
        creatures = setup.state.creatures
        known = Memory(setup.state.rules)
        repertoires = {name: known.of(creature) for name, creature in creatures.items()}
        self._unused = {name: each.unused for name, each in repertoires.items() if each.unused}
        self._unarmed = [name for name, each in repertoires.items() if not each.by_use["harm"]]
        self._party = party_of(creature.sheet for creature in creatures.values())

    def report(self, tally: Tally) -> Report:
        setup, fights = self._setup, tally.fights

        def end(side: str | None, what: str) -> Estimate:
            return share(tally.ends[side, what], fights)

        sides = {
            side: SideReport(tactics, end(side, "win"), end(side, "down"), end(side, "dead"), end(side, "wiped_out"))
            for side, tactics in setup.tactics.items()
        }
        return Report(
            rules=rules_label(setup.state.rules),
            seed=self._seed,
            fights=fights,
            wins={name: side.wins.value for name, side in sides.items()},
            draws=end(None, "draw").value,
            unfinished=end(None, "unfinished").value,
            attacks=tally.attacks,
            intervals={"draws": end(None, "draw"), "unfinished": end(None, "unfinished")},
            rounds=average(tally.lengths, fights),
            lengths=dict(sorted(tally.lengths.items())),
            sides=sides,
            creatures=self._creatures(tally),
            examples=self._examples(tally),
            distance=setup.distance,
            surprised=setup.surprised,
            weather=setup.weather,
            round_limit=setup.round_limit,
            unused=self._unused,
            unarmed=self._unarmed,
            board=any(each.place for each in setup.state.creatures.values()),
            verdict=verdict_on(sides[self._party], end(None, "unfinished").value),
        )

    def _creatures(self, tally: Tally) -> dict[str, CreatureReport]:
        spent: dict[tuple[str, str], dict[int, int]] = {}
        for (name, supply, number), fights in tally.spent.items():
            spent.setdefault((name, supply), {})[number] = fights

        def mean(name: str, what: str) -> Estimate:
            return average(spent.get((name, what), {}), tally.fights)

        has_cells = self._setup.state.rules.health == "cells"
        return {
            name: CreatureReport(
                side=creature.sheet.side,
                hero=creature.sheet.side == self._party,
                **{fate: share(tally.fates[name, fate], tally.fights) for fate in get_args(Fate)},
                **{supply: mean(name, supply) for supply in _SUPPLIES},
                hp_lost=mean(name, "hp"),
                cells_lost=mean(name, "cells") if has_cells else None,
            )
            for name, creature in self._setup.state.creatures.items()
        }

    def _examples(self, tally: Tally) -> list[Example]:
        sides, firsts = self._setup.tactics, tally.firsts
        found = [Example("win", side, firsts.get((side, "win"), 0)) for side in sides]
        found += [Example("death", side, firsts.get((side, "dead"), 0)) for side in sides]
        found += [Example("draw", None, firsts.get((None, "draw"), 0))]
        found += [Example("unfinished", None, firsts.get((None, "unfinished"), 0))]
        return [example for example in found if example.fight]
