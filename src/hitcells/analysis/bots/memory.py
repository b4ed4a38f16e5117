"""What bots remember from fight to fight. Each thing follows from its key alone: to forget only costs time."""

from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from hitcells.analysis.bots import thrift
from hitcells.analysis.bots.field import Route
from hitcells.analysis.bots.guise import Guise
from hitcells.analysis.bots.hand import Choices, Hand, Means
from hitcells.analysis.bots.keeping import keep
from hitcells.analysis.bots.menu import Menu
from hitcells.analysis.bots.phrasebook import Phrasebook
from hitcells.analysis.bots.ploy import Ploy
from hitcells.analysis.bots.pricing import Toll
from hitcells.analysis.bots.repertoire import Repertoire
from hitcells.analysis.bots.thrift import Reserves
from hitcells.analysis.bots.traits import Imprint, Trait
from hitcells.engine.model.creature import Creature
from hitcells.engine.model.declarations import Declaration
from hitcells.engine.model.effects import Ongoing
from hitcells.engine.model.features import Effect
from hitcells.engine.model.names import CreatureId
from hitcells.engine.model.ruleset import RuleSet
from hitcells.engine.model.sheet import Sheet

MOST_KINDS = 100
MOST_EFFECTS = 2048
MOST_HANDS = 2048


class Plan(Struct, frozen=True, gc=False):
    declaration: Declaration
    route: Route | None
    damage: tuple[tuple[CreatureId, float], ...]  # That it expects to deal, where its allies need to know.


class Habit:
    def __init__(self, most: float) -> None:
        self.most = most  # As much as any one action could do to the target. 0 if that changes nothing.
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


class Sighting:
    """How a creature was when last seen. Its fields are replaced and never changed, so a glance tells what is new."""

    def __init__(self, creature: Creature, bare: Guise) -> None:
        self.sheet, self.kind = creature.sheet, bare.kind
        self.effects: tuple[Ongoing, ...] = ()
        self.bare = self.guise = bare
        self.hand: Hand | None = None  # For this guise, and for these:
        self.reserves: Reserves = None
        self.uses_spent, self.slots_spent = creature.uses_spent, creature.slots_spent
        self.legendary, self.injuries = creature.legendary_actions_spent, creature.injuries


class Memory:
    """Of the creatures of one arena."""

    def __init__(self, rules: RuleSet) -> None:
        if _lore_of(rules).size > MOST_KINDS:
            forget()
        self.lore = _lore_of(rules)
        self.phrases = Phrasebook()
        self.habits: dict[object, Habit] = {}
        self.menus: dict[object, Menu] = {}
        self._seen: dict[CreatureId, Sighting] = {}
        self._guises: dict[object, Guise] = {}
        self._hands: dict[object, Hand] = {}
        self._tolls: dict[object, Toll] = {}

    def of(self, creature: Creature) -> Repertoire:
        last = self._seen.get(creature.id)
        return last.kind if last is not None and last.sheet is creature.sheet else self._look_again(creature).kind

    def guise(self, creature: Creature) -> Guise:
        last = self._seen.get(creature.id)
        if last is not None and last.effects is creature.effects and last.sheet is creature.sheet:
            return last.guise
        return self._look_again(creature)

    def _look_again(self, creature: Creature) -> Guise:
        last = self._seen.get(creature.id)
        if last is None or last.sheet is not creature.sheet:
            last = self._seen[creature.id] = Sighting(creature, self._guise(self.lore.kind(creature.sheet), ()))
        before, guise = last.guise, self._guise(last.kind, creature.effects) if creature.effects else last.bare
        last.effects, last.guise = creature.effects, guise
        if guise.changes_hand or before.changes_hand or guise.concentrates != before.concentrates:
            last.hand = None
        return guise

    def _guise(self, kind: Repertoire, effects: tuple[Ongoing, ...]) -> Guise:
        lore = self.lore
        key: tuple[object, ...] = (kind,)
        for on in effects:
            key += (lore.trait(on.effect), on.source, on.action, on.slot, on.tags, on.sapped > 0)
        if (guise := self._guises.get(key)) is None:
            imprints = tuple([Imprint(lore.trait(on.effect), on.source, on.action, on.slot, on.tags) for on in effects])
            guise = keep(self._guises, key, Guise(kind, imprints, any(on.sapped > 0 for on in effects)))
        return guise

    def hand(self, me: Creature, reserves: Reserves) -> Hand:
        """Of one whose guise has just been asked for."""
        last = self._seen[me.id]
        if (
            last.slots_spent is me.slots_spent
            and (last.uses_spent is me.uses_spent or last.uses_spent == me.uses_spent)
            and last.injuries is me.injuries
            and last.legendary == me.legendary_actions_spent
            and last.reserves is reserves
            and last.hand is not None
        ):
            return last.hand
        last.slots_spent, last.uses_spent, last.injuries = me.slots_spent, me.uses_spent, me.injuries
        last.legendary, last.reserves = me.legendary_actions_spent, reserves
        last.hand = hand = self._hand(me, last.guise, reserves)
        return hand

    def _hand(self, me: Creature, guise: Guise, reserves: Reserves) -> Hand:
        """Many ways of having spent its supplies leave it the same means, but those are dearer to tell."""
        if me.shape is not None:
            return self.lore.hand(self._means(me, guise, reserves))
        key = (
            me.id, guise if guise.changes_hand else guise.kind, guise.concentrates, me.injuries,
            me.legendary_actions_spent, None if reserves is None else tuple(reserves.items()),
            tuple(me.slots_spent.items()), tuple(me.uses_spent.items()),
        )  # fmt: skip
        return self._hands.get(key) or keep(self._hands, key, self.lore.hand(self._means(me, guise, reserves)))

    def _means(self, me: Creature, guise: Guise, reserves: Reserves) -> Means:
        kind = guise.kind
        slots, spare_slots = thrift.slots(me, reserves, kind.heals_by_slot)
        return Means(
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

    def toll(self, ploy: Ploy, me: CreatureId, mine: Guise, target: CreatureId, theirs: Guise) -> Toll:
        """Given those of their effects that bear on it."""
        key = ploy, me, mine, target, theirs
        if (toll := self._tolls.get(key)) is None:
            on_me = mine.imprints_for(ploy.asks_of_taker, me, target)
            on_it = theirs.imprints_for(ploy.asks_of_target, me, target)
            toll = keep(self._tolls, key, mine.kind.against(ploy, theirs.kind, on_me, on_it))
        return toll
