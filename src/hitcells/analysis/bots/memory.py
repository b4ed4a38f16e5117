"""What bots remember from fight to fight. Each thing follows from its key alone: to forget only costs time."""

from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from hitcells.analysis.bots import thrift
from hitcells.analysis.bots.field import Route
from hitcells.analysis.bots.hand import Choices, Hand, Means
from hitcells.analysis.bots.ploy import Ploy
from hitcells.analysis.bots.pricing import Toll
from hitcells.analysis.bots.repertoire import Repertoire
from hitcells.analysis.bots.stand_ins import ME, OTHER, THIRD
from hitcells.analysis.bots.thrift import Reserves
from hitcells.analysis.bots.traits import HELPLESS, Imprint, Trait
from hitcells.engine.model.creature import Creature
from hitcells.engine.model.declarations import Declaration
from hitcells.engine.model.effects import Ongoing
from hitcells.engine.model.features import Effect
from hitcells.engine.model.names import CreatureId
from hitcells.engine.model.ruleset import RuleSet
from hitcells.engine.model.sheet import Sheet
from hitcells.engine.queries import EXPOSING

MOST_KINDS = 100
MOST_EFFECTS = 2048
MOST_HANDS = 2048
MOST_GUISES = 4096

_EXPOSING = frozenset({"exposed", *EXPOSING})


class Plan(Struct, frozen=True, gc=False):
    declaration: Declaration
    route: Route | None
    damage: tuple[tuple[CreatureId, float], ...]  # That it expects to deal, where its allies need to know.


class Habit:
    def __init__(self, most: float) -> None:
        self.most = most  # As much as any one action could do to the target.
        self.plan: Plan | None = None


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
    """A sheet and the effects on its bearer, as a bot sees them."""

    def __init__(self, kind: Repertoire, imprints: tuple[Imprint, ...], is_sapped: bool) -> None:
        self.kind, self.imprints = kind, imprints
        traits = [imprint.trait for imprint in imprints]
        self.names: set[str | None] = {imprint.action for imprint in imprints}  # All that its effects answer to.
        for imprint in imprints:
            self.names.update(imprint.trait.names, imprint.tags)
        self.sources = {imprint.source for imprint in imprints}
        self.aim = sum([trait.aim for trait in traits], 0.0)
        self.near = sum([trait.near for trait in traits], 0.0)
        self.far = sum([trait.far for trait in traits], 0.0)
        self.is_resized = is_sapped or any(trait.resizes for trait in traits)
        self.is_held = any(trait.holds for trait in traits)
        self.is_helpless, self.is_prone = HELPLESS in self.names, "prone" in self.names
        self.burns, self.concentrates = "burning" in self.names, "concentrating" in self.names
        self.is_exposed = kind.rules.exposure and not _EXPOSING.isdisjoint(self.names) and "dodging" not in self.names
        self.is_troubled = self.is_held or self.is_exposed or self.is_prone
        self.strikes_freely = kind.strikes_freely or not kind.sustaining.isdisjoint(self.names)
        self.changes_hand = not kind.asks_of_itself.isdisjoint(self.names)

    def imprints_for(self, asked: frozenset[str], me: CreatureId, other: CreatureId) -> tuple[Imprint, ...]:
        """Those that answer to any of these names, as they would be on stand-ins for the two."""
        found: tuple[Imprint, ...] = ()
        for trait, source, action, slot, tags in self.imprints:
            if action in asked or not asked.isdisjoint(trait.names) or not asked.isdisjoint(tags):
                part = ME if source == me else OTHER if source == other else source and THIRD
                found += (Imprint(trait, part, action, slot, tags),)
        return found


class Sighting:
    """How a creature was when last seen. Its fields are replaced and never changed, so a glance tells what is new."""

    def __init__(self, creature: Creature, guise: Guise) -> None:
        self.sheet, self.guise = creature.sheet, guise
        self.effects: tuple[Ongoing, ...] = ()
        self.means: tuple[object, ...] = ()
        self.hand: Hand | None = None


class Memory:
    """Of the creatures of one arena."""

    def __init__(self, rules: RuleSet) -> None:
        if _lore_of(rules).size > MOST_KINDS:
            forget()
        self.lore = _lore_of(rules)
        self.habits: dict[object, Habit] = {}
        self._seen: dict[CreatureId, Sighting] = {}
        self._guises: dict[object, Guise] = {}
        self._tolls: dict[object, Toll] = {}

    def guise(self, creature: Creature) -> Guise:
        last = self._seen.get(creature.id)
        if last is None or last.sheet is not creature.sheet:
            last = self._seen[creature.id] = Sighting(creature, self._guise(self.lore.kind(creature.sheet), ()))
        if last.effects != creature.effects:
            last.effects, last.guise = creature.effects, self._guise(last.guise.kind, creature.effects)
        return last.guise

    def _guise(self, kind: Repertoire, effects: tuple[Ongoing, ...]) -> Guise:
        trait = self.lore.trait
        key = (kind, *[(trait(on.effect), on.source, on.action, on.slot, on.tags, on.sapped > 0) for on in effects])
        if (guise := self._guises.get(key)) is None:
            if len(self._guises) >= MOST_GUISES:
                self._guises.clear()
            imprints = tuple([Imprint(trait(on.effect), on.source, on.action, on.slot, on.tags) for on in effects])
            guise = self._guises[key] = Guise(kind, imprints, any(on.sapped > 0 for on in effects))
        return guise

    def of(self, creature: Creature) -> Repertoire:
        last = self._seen.get(creature.id)
        return (last.guise if last is not None and last.sheet is creature.sheet else self.guise(creature)).kind

    def hand(self, me: Creature, guise: Guise, reserves: Reserves) -> Hand:
        """`guise` is the one that it has just been seen in."""
        kind, last = guise.kind, self._seen[me.id]
        looks = (
            guise.changes_hand and guise, guise.concentrates, me.uses_spent, me.slots_spent, me.injuries,
            me.legendary_actions_spent, me.shape, reserves,
        )  # fmt: skip
        if last.hand is not None and last.means == looks:
            return last.hand
        slots, spare_slots = thrift.slots(me, reserves, kind.heals_by_slot)
        means = Means(
            kind,
            None if me.shape is None else self.lore.kind(me.shape.sheet),
            guise.imprints_for(kind.asks_of_itself, me.id, me.id) if guise.changes_hand else (),
            me.injuries,
            guise.concentrates,
            slots,
            spare_slots,
            tuple(me.uses_spent.items()),
            thrift.stinted(me, reserves),
            me.legendary_actions_spent,
        )
        hand = self.lore.hand(means)
        last.means, last.hand = looks, hand
        return hand

    def toll(self, ploy: Ploy, me: CreatureId, mine: Guise, target: CreatureId, theirs: Guise) -> Toll:
        """Given those of their effects that bear on it."""
        key = ploy, me, mine, target, theirs
        if (toll := self._tolls.get(key)) is None:
            if len(self._tolls) >= MOST_GUISES:
                self._tolls.clear()
            on_me = mine.imprints_for(ploy.asks_of_taker, me, target)
            on_it = theirs.imprints_for(ploy.asks_of_target, me, target)
            toll = self._tolls[key] = mine.kind.against(ploy, theirs.kind, on_me, on_it)
        return toll
