"""What bots remember from fight to fight. Each thing follows from its key alone: to forget only costs time."""

from functools import lru_cache

from msgspec.structs import replace

from hitcells.analysis.bots import thrift
from hitcells.analysis.bots.hand import Choices, Hand, Means
from hitcells.analysis.bots.ploy import Ploy
from hitcells.analysis.bots.pricing import Toll
from hitcells.analysis.bots.repertoire import Repertoire
from hitcells.analysis.bots.stand_ins import ME, OTHER, THIRD
from hitcells.analysis.bots.thrift import Reserves
from hitcells.analysis.bots.traits import HELPLESS, Mark, Trait
from hitcells.engine.model.creature import Creature
from hitcells.engine.model.features import Effect
from hitcells.engine.model.names import CreatureId
from hitcells.engine.model.ruleset import RuleSet
from hitcells.engine.model.sheet import Sheet

MOST_KINDS = 100
MOST_EFFECTS = 2048
MOST_HANDS = 2048

_EXPOSING = frozenset({"exposed", "burning", "frozen", "sniping"})


class Lore:
    """What is known of sheets and effects under one rule set, whoever bears them and in whichever fight."""

    def __init__(self, rules: RuleSet) -> None:
        self._rules = rules
        self._kinds: dict[tuple[int, int, int], list[tuple[Sheet, Repertoire]]] = {}
        self._traits: dict[tuple[str, int], list[Trait]] = {}
        self._seen: dict[int, tuple[Effect, Trait]] = {}
        self._hands: dict[Means, Hand] = {}
        self._choices: dict[tuple[Ploy, ...], Choices] = {}
        self.size = 0

    def kind(self, sheet: Sheet) -> Repertoire:
        """Sheets that differ only in names and starting values are of one."""
        plain = replace(sheet, name="", name_ru="", place=None, hp=None, temp_hp=0, potions=None, hidden=False)
        alike = self._kinds.setdefault((sheet.max_hp, sheet.ac, len(sheet.actions)), [])
        for other, kind in alike:
            if other == plain:
                return kind
        kind = Repertoire(self._rules, sheet)
        alike.append((plain, kind))
        self.size += 1
        return kind

    def trait(self, effect: Effect) -> Trait:
        if (seen := self._seen.get(id(effect))) is not None:
            return seen[1]
        if len(self._seen) >= MOST_EFFECTS:
            self._seen.clear()
            self._traits.clear()
        alike = self._traits.setdefault((effect.handle, len(effect.rules)), [])
        trait = next((each for each in alike if each.effect == effect), None)
        if trait is None:
            alike.append(trait := Trait(effect))
        self._seen[id(effect)] = effect, trait  # It is held, or its id could become another's.
        return trait

    def hand(self, means: Means) -> Hand:
        if (hand := self._hands.get(means)) is None:
            if len(self._hands) >= MOST_HANDS:
                self._hands.clear()
                self._choices.clear()
            hand = self._hands[means] = Hand(means, self._choices)
        return hand


@lru_cache(maxsize=8)
def _lore_of(rules: RuleSet) -> Lore:
    return Lore(rules)


def forget() -> None:
    _lore_of.cache_clear()


class Guise:
    """A creature's sheet and effects, as a bot sees them."""

    def __init__(self, lore: Lore, creature: Creature, kind: Repertoire) -> None:
        self.sheet, self.effects, self.kind = creature.sheet, creature.effects, kind
        self.names: set[str | None] = set()  # All that its effects answer to.
        self.aim = self.near = self.far = 0.0  # See `Trait`.
        self.is_resized = self.is_held = False
        names = self.names
        for ongoing in creature.effects:
            trait = lore.trait(ongoing.effect)
            names.update(trait.names, ongoing.tags)
            names.add(ongoing.action)
            self.aim += trait.aim
            self.near += trait.near
            self.far += trait.far
            if trait.resizes or ongoing.sapped:
                self.is_resized = True
            if trait.holds:
                self.is_held = True
        self.is_helpless = HELPLESS in names
        self.is_exposed = kind.rules.exposure and not _EXPOSING.isdisjoint(names) and "dodging" not in names


class Memory:
    """How each creature of one arena was when last seen. Its fields are replaced and never changed, so a glance tells
    whether that still holds.
    """

    def __init__(self, rules: RuleSet) -> None:
        if _lore_of(rules).size > MOST_KINDS:
            forget()
        self.lore = _lore_of(rules)
        self._guises: dict[CreatureId, Guise] = {}
        self._hands: dict[CreatureId, tuple[tuple[object, ...], Hand]] = {}

    def guise(self, creature: Creature) -> Guise:
        last = self._guises.get(creature.id)
        if last is None or last.sheet is not creature.sheet:
            kind = self.lore.kind(creature.sheet)
        elif last.effects == creature.effects:
            return last
        else:
            kind = last.kind
        guise = self._guises[creature.id] = Guise(self.lore, creature, kind)
        return guise

    def of(self, creature: Creature) -> Repertoire:
        last = self._guises.get(creature.id)
        return last.kind if last is not None and last.sheet is creature.sheet else self.guise(creature).kind

    def hand(self, me: Creature, guise: Guise, reserves: Reserves) -> Hand:
        kind = guise.kind
        effects = None if kind.asks_of_itself.isdisjoint(guise.names) else guise
        concentrates = "concentrating" in guise.names
        looks = (
            kind, effects, concentrates, me.uses_spent, me.slots_spent, me.injuries, me.legendary_actions_spent,
            me.shape, reserves,
        )  # fmt: skip
        last = self._hands.get(me.id)
        if last is not None and last[0] == looks:
            return last[1]
        slots, spare_slots = thrift.slots(me, reserves, kind.heals_by_slot)
        means = Means(
            kind,
            None if me.shape is None else self.lore.kind(me.shape.sheet),
            () if effects is None else self._marks(me, kind.asks_of_itself, me.id, me.id),
            me.injuries,
            concentrates,
            slots,
            spare_slots,
            tuple(me.uses_spent.items()),
            thrift.stinted(me, reserves),
            me.legendary_actions_spent,
        )
        hand = self.lore.hand(means)
        self._hands[me.id] = looks, hand
        return hand

    def toll(self, ploy: Ploy, me: Creature, target: Creature) -> Toll:
        """Given those of their effects that bear on it."""
        mine = self._marks(me, ploy.asks_of_taker, me.id, target.id)
        theirs = self._marks(target, ploy.asks_of_target, me.id, target.id)
        return self.of(me).against(ploy, self.of(target), mine, theirs)

    def _marks(self, bearer: Creature, asked: frozenset[str], me: CreatureId, other: CreatureId) -> tuple[Mark, ...]:
        marks: tuple[Mark, ...] = ()
        for on in bearer.effects:
            trait = self.lore.trait(on.effect)
            if on.action in asked or not asked.isdisjoint(trait.names) or not asked.isdisjoint(on.tags):
                source = ME if on.source == me else OTHER if on.source == other else on.source and THIRD
                marks += (Mark(trait, source, on.action, on.slot, on.tags),)
        return marks
