"""What a creature can do with what it has left to spend, and how that ranks against its enemies."""

from typing import NamedTuple

from hitcells.analysis.bots import worth
from hitcells.analysis.bots.keeping import keep
from hitcells.analysis.bots.ploy import Ploy, Way
from hitcells.analysis.bots.repertoire import Repertoire, Use
from hitcells.analysis.bots.stand_ins import AVERAGE, face_off
from hitcells.analysis.bots.traits import Imprint
from hitcells.engine import queries
from hitcells.engine.model.creature import Creature, OwnShape
from hitcells.engine.model.declarations import Act
from hitcells.engine.model.features import Allow
from hitcells.engine.model.names import BasicAction, Cost, Injury
from hitcells.engine.queries import Scene, foresight

Kinds = tuple[Repertoire, ...]


class Means(NamedTuple):
    """All that a `Hand` depends on."""

    kind: Repertoire
    own_kind: Repertoire | None  # If it is in another form.
    imprints: tuple[Imprint, ...]
    injuries: tuple[Injury, ...]
    concentrates: bool
    slots: tuple[int, ...]  # The levels of which it has any,
    spare_slots: tuple[int, ...]  # and those that it would spend on more than saving a life.
    uses_spent: tuple[tuple[str, int], ...]
    stinted: tuple[str, ...]  # The supplies that it would not.
    legendary_actions_spent: int


class Attack:
    """A line of a menu. `most` is all that it can gain on one enemy, with a plain roll."""

    def __init__(self, ploy: Ploy, most: float) -> None:
        self.ploy, self.most = ploy, most
        self.outdone: list[Attack] = []  # Those further down which it is sure to beat.


class Routine:
    """How a hand's turns go against some kinds, where they can become habits."""

    def __init__(self, most: float, is_simple: bool) -> None:
        self.most = most  # That one of its actions can do to any of them. 0 if there is always more to think of.
        self.is_simple = is_simple  # One blow is the whole turn, and is the best however weak its target is.


class Favour:
    """A line of a menu of boons, with all that it can give to all whom it can reach."""

    def __init__(self, ploy: Ploy, most: worth.Gift) -> None:
        self.ploy, self.most = ploy, most


class Choices:
    """The ploys that it has for one part of its turn."""

    def __init__(self, kind: Repertoire, by_use: dict[Use, list[Ploy]]) -> None:
        self.kind = kind
        self.harms, self.boons, self.heals = by_use.get("harm", []), by_use.get("boon", []), by_use.get("heal", [])
        self.only_cures = not any(ploy.effects or ploy.temp_hp or ploy.form for ploy in self.boons)
        self.aids = self.heals + by_use.get("stabilise", [])
        self.revivals = by_use.get("revive", [])
        self.casts = any(ploy.is_spell for ploy in (*self.harms, *self.boons, *self.heals))
        self.ploys = [ploy for ploys in by_use.values() for ploy in ploys]
        self.by_use = by_use
        self.partings: dict[object, Parting] = {}
        self._each: list[tuple[Ploy, Choices]] = []
        self._attacks: dict[Kinds, list[Attack]] = {}
        self._favours: dict[tuple[Kinds, Repertoire], list[Favour]] = {}

    def one_by_one(self) -> "list[tuple[Ploy, Choices]]":
        if not self._each:
            ploys = [(use, ploy) for use, found in self.by_use.items() for ploy in found]
            self._each = [(ploy, Choices(self.kind, {use: [ploy]})) for use, ploy in ploys]
        return self._each

    def attacks(self, foes: Kinds) -> list[Attack]:
        """What can harm any of these, the most promising first."""
        if (lines := self._attacks.get(foes)) is not None:
            return lines
        lines = self._lines(self.harms, foes)
        if not lines and any(ploy in self.kind.staples for ploy in self.harms):
            lines = self._lines(self.kind.wrestling, foes)  # Its weapons are of no use.
        lines.sort(key=lambda line: line.ploy.price - line.most * min(line.ploy.catches, 3))
        for at, line in enumerate(lines):
            line.outdone = [other for other in lines[at + 1 :] if self._outdoes(line.ploy, other.ploy, foes)]
        return keep(self._attacks, foes, lines, few=True)

    def _lines(self, ploys: list[Ploy], foes: Kinds) -> list[Attack]:
        lines = [Attack(ploy, max([self._most(ploy, foe) for foe in foes], default=0.0)) for ploy in ploys]
        return [line for line in lines if line.most > 0]

    def _most(self, ploy: Ploy, foe: Repertoire) -> float:
        toll = self.kind.at_best(ploy, foe)
        return most_gain(ploy, toll.damage, toll.turns, foe)

    def _outdoes(self, ploy: Ploy, other: Ploy, foes: Kinds) -> bool:
        if other.catches > 1 or other.repeats or other.bursts or ploy.catches > 1 or ploy.is_fickle:
            return False
        if ploy.price > other.price or ploy.rolls != other.rolls or ploy.strikes < other.strikes:
            return False
        if other in self.kind.light and ploy not in self.kind.light:
            return False
        for foe in foes:
            toll, rival = self.kind.against(ploy, foe), self.kind.at_best(other, foe)
            if foe.banes or toll.damage < rival.damage or toll.turns < rival.turns:
                return False
        return True

    def favours(self, allies: Kinds, foe: Repertoire) -> list[Favour]:
        if (lines := self._favours.get((allies, foe))) is None:
            lines = []
            for ploy in self.boons:
                gifts = [gift_of(ploy, ally, foe) for ally in ((self.kind,) if ploy.is_selfish else allies)]
                lines.append(Favour(ploy, worth.best_of(gifts, ploy.catches)))
            keep(self._favours, (allies, foe), lines, few=True)
        return lines


class Parting:
    """Some choices, by whether they go into one turn with something else."""

    def __init__(self, fitting: Choices | None, others: Choices | None) -> None:
        self.fitting, self.others = fitting, others


def most_gain(ploy: Ploy, damage: float, turns: float, foe: Repertoire) -> float:
    """No less than so much damage and so many of its turns can be worth."""
    gain = damage + foe.regains * bool(damage) + turns * foe.threat
    return gain * (worth.MOST_ROUNDS_AHEAD if ploy.repeats else worth.LASTING if ploy.lulls else 1.0)


def gift_of(ploy: Ploy, ally: Repertoire, foe: Repertoire) -> worth.Gift:
    if (gift := ploy.gifts.get((ally, foe))) is None:
        gift = worth.Gift(once=ploy.primes)
        for effect in ploy.effects:
            boon = worth.of_effect(effect, ally.style, foe.style)
            gift = gift.plus(gift_from(boon, ally, worth.is_brief(effect)))
        ploy.gifts[ally, foe] = gift
    return gift


def gift_from(boon: worth.Boon, bearer: Repertoire, is_brief: bool) -> worth.Gift:
    gain = boon.offence * (bearer.aimed_threat if boon.offence > 0 else bearer.threat) + boon.hp + boon.around
    gain += (boon.blows * bearer.attacks + boon.struck) * worth.USUAL_HIT
    if is_brief:
        return worth.Gift(once=boon.once + gain, guard_once=boon.defence)
    return worth.Gift(gain, boon.defence, boon.once)


class Hand:
    """The engine is asked once, of a stand-in with these means. `known` has the choices of its kind's other hands."""

    def __init__(self, means: Means, known: dict[tuple[Ploy, ...], Choices]) -> None:
        self.means, self._known, kind = means, known, means.kind
        scene, me = self.stand_in()
        found: dict[Cost, dict[Use, list[Ploy]]] = {"action": {}, "bonus": {}, "free": {}, "legendary": {}, "lair": {}}
        for use, actions in kind.by_use.items():
            for ploys in actions:
                for ploy in self._usable(scene, me, ploys, thrifty=use in ("harm", "boon")):
                    found.setdefault(ploy.cost, {}).setdefault(use, []).append(ploy)

        harms = found["action"].get("harm", [])
        second: list[Ploy] = []
        self.also: list[BasicAction] = []  # What may be its bonus action, at no price.
        self.dodges_too = False  # Even at a price.
        if foresight.rules_of(scene, me, "allow"):
            blows = [ploy for ploy in (*harms, kind.bare_handed) if ploy.way == "plain" and not ploy.activity.either]
            found["bonus"].setdefault("harm", []).extend(self._allowed(scene, me, blows, "bonus"))
            second = self._allowed(scene, me, [ploy for ploy in harms if ploy in kind.staples], "second")
            basics: tuple[BasicAction, ...] = ("dash", "disengage")
            self.also = [do for do in basics if self._fee(scene, me, Act(do=do), False) == 0]
            self.dodges_too = self._fee(scene, me, Act(do="dodge"), False) is not None

        self.by_cost = {cost: self._choices(by_use) for cost, by_use in found.items() if any(by_use.values())}
        self.action = self.by_cost.get("action") or self._choices({})
        self.bonus, self.free = self.by_cost.get("bonus"), self.by_cost.get("free")
        self.second = self._choices({"harm": second}) if second else None

        # For each light weapon, what it leaves the other hand.
        light = [ploy for ploy in harms if ploy in kind.light]
        self.other_hand: dict[Ploy, Choices] = {}
        for ploy in light if len(light) > 1 else []:
            others = [kind.variant(other, "off_hand") for other in light if other is not ploy]
            self.other_hand[ploy] = self._choices({"harm": others})
        heals = [ploy for choices in self.by_cost.values() for ploy in choices.heals]
        self.heals, self.heals_others = bool(heals), any(not ploy.is_selfish for ploy in heals)
        self.cures = any(choices.boons for choices in self.by_cost.values())
        self.has_both = not foresight.rules_of(scene, me, "no both")  # An action and a bonus action.
        self.routines: dict[Kinds, Routine] = {}

    def stand_in(self) -> tuple[Scene, Creature]:
        means, sheet = self.means, self.means.kind.sheet
        scene, me, _ = face_off(means.kind.rules, sheet, AVERAGE, means.imprints)
        me.injuries, me.uses_spent = means.injuries, dict(means.uses_spent)
        me.slots_spent = {level: most - (level in means.slots) for level, most in sheet.slots.items()}
        me.legendary_actions_spent = means.legendary_actions_spent
        if means.own_kind is not None:
            me.shape = OwnShape(means.own_kind.sheet, "", 1)
        return scene, me

    def part(self, choices: Choices, fitting: set[Ploy]) -> Parting:
        others = set(choices.ploys) - fitting
        return Parting(self._some(choices, fitting), self._some(choices, others))

    def _some(self, choices: Choices, some: set[Ploy]) -> Choices | None:
        by_use = {use: [ploy for ploy in ploys if ploy in some] for use, ploys in choices.by_use.items()}
        return self._choices(by_use) if some else None

    def _usable(self, scene: Scene, me: Creature, ploys: list[Ploy], thrifty: bool) -> list[Ploy]:
        """With its lowest slot and, unless that is all, its highest."""
        means, first = self.means, ploys[0]
        if first.activity.again and (ongoing := queries.sustained(me, first.activity)):
            return [means.kind.variant(next((ploy for ploy in ploys if ploy.slot == ongoing.slot), first), "again")]
        if (first.concentrates and means.concentrates) or (thrifty and first.is_dear and first.supply in means.stinted):
            return []
        if first.takes_slot:
            ploys = [ploy for ploy in ploys if ploy.slot in (means.spare_slots if thrifty else means.slots)]
        for act in [ploys[0].act, *first.spends] if ploys else []:
            obstacle = queries.hindrance(scene, me, act)
            if obstacle and not (obstacle.reason == "forbidden" or (obstacle.reason == "unmet" and first.is_fickle)):
                return []
        return ploys[:1] if len(ploys) < 2 or first.form else [ploys[0], ploys[-1]]

    def _allowed(self, scene: Scene, me: Creature, ploys: list[Ploy], way: Way) -> list[Ploy]:
        fees = [(ploy, self._fee(scene, me, ploy.act, way == "second")) for ploy in ploys]
        return [self.means.kind.variant(ploy, way, fee) for ploy, fee in fees if fee is not None]

    def _fee(self, scene: Scene, me: Creature, act: Act, second: bool) -> int | None:
        """The uses for which a rule allows it as one more action, if it would spend them."""
        held = foresight.allowance(scene, me, act, second)
        if held is None or not isinstance(held.rule, Allow):
            return None
        price = held.rule.price
        return 0 if price is None else None if (price.of or held.feature) in self.means.stinted else price.uses

    def _choices(self, by_use: dict[Use, list[Ploy]]) -> Choices:
        key = tuple([ploy for ploys in by_use.values() for ploy in ploys])
        if not key:
            return Choices(self.means.kind, by_use)
        if (found := self._known.get(key)) is None:
            found = self._known[key] = Choices(self.means.kind, by_use)
        return found
