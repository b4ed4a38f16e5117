"""A sheet's options, sorted once by what a bot can do with them."""

from typing import Literal, NamedTuple

from msgspec.structs import replace

from hitcells.analysis.bots import worth
from hitcells.analysis.bots.ploy import AVERAGE, Form, Ploy, face_off
from hitcells.analysis.bots.pricing import Toll
from hitcells.engine import queries
from hitcells.engine.model import bestiary
from hitcells.engine.model import features as f
from hitcells.engine.model.creature import Creature
from hitcells.engine.model.declarations import Act
from hitcells.engine.model.names import HOUR, Cost, CreatureId
from hitcells.engine.model.played import BASIC, Activity, Span, Tags, walk
from hitcells.engine.model.ruleset import RuleSet
from hitcells.engine.model.sheet import Sheet
from hitcells.engine.queries import ADJACENT, Option, foresight

ALL_DAY = 8 * HOUR
FORMS_WEIGHED = 6  # Of those that it may choose among, the ones of the highest challenge.

Use = Literal["harm", "heal", "stabilise", "boon"]


class Rider(NamedTuple):
    """A feature that can join a hit."""

    ploy: Ploy
    is_dear: bool
    is_named: bool  # It joins only if the declaration names it.
    needs: Literal["run_up", "flanked"] | None  # What naming it would state. [turn.riders]


class Repertoire:
    def __init__(self, rules: RuleSet, sheet: Sheet, takes_forms: bool = True) -> None:
        self.sheet, self._rules, played = sheet, rules, sheet.played
        self._scene, self._me, self._average = scene, me, _ = face_off(rules, sheet, AVERAGE)
        # For each action, its ploys from the lowest slot up.
        self.by_use: dict[Use, list[list[Ploy]]] = {"harm": [], "heal": [], "stabilise": [], "boon": []}
        self.wards: list[str] = []  # Such as Mage Armor: cast at breakfast.
        self.unused: list[str] = []
        self.off_hand: list[Ploy] = []
        self.rush: Act | None = None  # A bonus action that is one more move toward an enemy.
        self.riders = {held.feature: self._rider(held.feature) for held in played.index.get("hits", ())}
        self.joins: dict[str, float] = {}  # What its free riders add to each action.
        for option in queries.options(scene, me):
            self._sort(option, takes_forms)
        self.bare_handed = Ploy(scene, me, played.actions[f"{BASIC}unarmed"], None)
        self.toggles = {name: named for name, power in played.powers.items() if (named := _toggled(power))}

        # Attacks that it can make turn after turn.
        threats = {ploys[0]: self._usual(ploys[0]).damage for ploys in self.by_use["harm"]}
        self.staples = [ploy for ploy, threat in threats.items() if threat and _is_staple(ploy)]
        best = max(self.staples, key=threats.__getitem__, default=None)
        self.threat = (max(threats.values(), default=0) + (threats[best] if best else 0)) / 2
        self.aimed_threat = threats[best] if best and best.strikes else 0  # The part that a better roll helps.
        self.attacks = best.strikes if best and best.is_weapon else 0
        self.closes_in = best is not None and not best.shoots and best.far < 4 * ADJACENT
        self.reach = max([p.near for p in self.staples if p.blow and "melee" in p.blow.tags], default=0)
        tags: Tags = best.blow.tags | {"hit"} if best and best.blow else frozenset()
        self.style = worth.Style(sheet, tags, best.damage_types if best else ())

        self.by_cost: dict[tuple[Use, Cost], list[list[Ploy]]] = {}
        for use, found in self.by_use.items():
            for ploys in found:
                for cost in dict.fromkeys((ploys[0].cost, ploys[0].activity.again or ploys[0].cost)):
                    self.by_cost.setdefault((use, cost), []).append(ploys)
        self.costs = {cost for _, cost in self.by_cost}
        healers = [ploys[0] for ploys in self.by_use["heal"] if not ploys[0].is_selfish]
        self.is_medic = bool(self.by_use["stabilise"] or healers)
        self.heals_by_slot = any(ploy.slot for ploy in healers)
        self.casts_in_earnest = any(each.level for each in played.actions.values())

        # What it regains in a turn, and the damage that a rule of its own turns on, as a troll's does on fire.
        self.regains = 2 * max(0, worth.Boon(held.rule for held in played.index.get("turn_start", ())).hp)
        whens = [held.rule.when for held in played.index.get("damaged", ()) if self.regains]
        self.banes = {tag for when in whens if when for tag in (*when.tags, *when.any_tags)}

    def against(self, ploy: Ploy, other: "Repertoire") -> Toll:
        if (toll := ploy.tolls.get(other)) is None:
            toll = ploy.tolls[other] = ploy.appraise(*face_off(self._rules, self.sheet, other.sheet))
        return toll

    def _usual(self, ploy: Ploy, hopeful: bool = False) -> Toll:
        return ploy.appraise(self._scene, self._me, self._average, hopeful)

    def _sort(self, option: Option, takes_forms: bool) -> None:
        activity, sheet = option.activity, self.sheet
        if activity is None or option.act.use is None or activity.price.cost == "rider":
            return
        if activity.is_a_rush and activity.price.cost == "bonus":
            self.rush = option.act
            return
        lowest = activity.price.slot
        slots = option.slots if lowest and sheet.slots and not activity.price.slotless else (lowest,)
        ploys = [Ploy(self._scene, self._me, activity, slot) for slot in slots]
        if ploys and takes_forms and (node := foresight.choosing(activity)):
            ploys[0].form = self._form(node, ploys[0])
            ploys = ploys[:1]
        use = self._use(option, ploys[0]) if ploys and activity.price.cost != "reaction" else None
        if use == "boon" and _lasts_all_day(ploys[0]):
            self.wards.append(activity.id)
        elif use is not None:
            self.by_use[use].append(ploys)
            free = [self.riders[name] for name in option.riders if name in self.riders]
            rough = sum(worth.rough_damage(rider.ploy.activity.do) for rider in free if not rider.is_dear)
            self.joins[activity.id] = rough * worth.USUAL_HIT / 2
            wielded = foresight.is_wielded(activity) and {"light", "melee"} <= activity.tags
            if use == "harm" and wielded and "shield" not in sheet.wears:
                self.off_hand.append(Ploy(self._scene, self._me, activity, None, off_hand=True))
        elif not any(held.feature == activity.id for found in sheet.played.index.values() for held in found):
            self.unused.append(activity.id)  # The rest the engine offers when their time comes.

    def _use(self, option: Option, ploy: Ploy) -> Use | None:
        activity = ploy.activity
        is_hostile = option.aims_at == "enemy" or "harmful" in activity.tags or ploy.blow is not None
        only_ends = any(isinstance(node, f.Dispel | f.Use) for node in activity.do)
        if ploy.form is not None:
            return "boon"
        if foresight.choosing(activity):
            return None
        if (is_hostile or only_ends) and any(self._usual(ploy, hopeful=True)):
            return "harm" if ploy.bursts or not activity.span.self_only else None
        if ploy.heals or ploy.is_pool:
            return "heal"
        if any(isinstance(node, f.Fate) and node.becomes == "stable" for node in activity.do):
            return "stabilise"
        boons = [worth.of_effect(effect) for effect in ploy.effects]
        helps = any(boon.is_of_use for boon in boons)
        cures = any(name in worth.HINDRANCE for name in ploy.cures)
        return "boon" if (ploy.temp_hp or helps or cures) and option.aims_at != "enemy" else None

    def _form(self, node: f.Become | f.Summon, ploy: Ploy) -> Form | None:
        """The one that fights best. It turns nobody else into anything."""
        is_own = isinstance(node, f.Become)
        if is_own and (not ploy.is_selfish or "harmful" in ploy.activity.tags):
            return None
        choices, kinds = (
            foresight.form_choices(self._scene, self._me, ploy.activity, ploy.act, ploy.slot),
            bestiary.kinds(),
        )
        forms = []
        for name in sorted(choices, key=lambda name: (-choices[name] * kinds[name].challenge, choices[name]))[
            :FORMS_WEIGHED
        ]:
            sheet = bestiary.sheet(name)
            hp = 0 if isinstance(node, f.Become) and node.keeps_hp else sheet.max_hp
            if sheet.speed:
                forms.append(Form(name, choices[name], Repertoire(self._rules, sheet, False).threat, hp, is_own))
        return max((form for form in forms if form.threat), key=lambda form: form.threat + form.hp / 5, default=None)

    def _rider(self, name: str) -> Rider:
        played = self.sheet.played
        rules = [held.rule for held in played.index["hits"] if held.feature == name and isinstance(held.rule, f.On)]
        price = rules[0].price or f.Price()
        activity = played.actions.get(name) or Activity(
            id=name, family=name, kind="other", tags=frozenset(), price=price, span=Span(), do=rules[0].do
        )
        activity = replace(activity, price=price, when=None)  # The engine offers it only where its terms are met.
        ploy = Ploy(self._scene, self._me, activity, activity.price.slot)
        whens = [rule.when for rule in rules if rule.when]
        named = [when for when in whens if when.named]
        if any("run_up" in when.tags for when in whens):
            return Rider(ploy, bool(ploy.price), True, "run_up")
        # One that can also join by itself has its terms, which naming it would declare to be met.
        return Rider(ploy, bool(ploy.price), bool(named), "flanked" if len(named) < len(rules) else None)


class Repertoires:
    """One for each sheet that has been met, whoever bears it and in whichever fight."""

    def __init__(self, rules: RuleSet) -> None:
        self._rules = rules
        self._known: dict[tuple[int, int, int], list[Repertoire]] = {}
        self._last: dict[CreatureId, tuple[Sheet, Repertoire]] = {}

    def of(self, creature: Creature) -> Repertoire:
        last = self._last.get(creature.id)
        if last is not None and last[0] is creature.sheet:
            return last[1]
        sheet = creature.sheet
        alike = self._known.setdefault((sheet.max_hp, sheet.ac, len(sheet.actions)), [])
        found = next((each for each in alike if each.sheet == sheet), None)
        if found is None:
            alike.append(found := Repertoire(self._rules, sheet))
        self._last[creature.id] = sheet, found
        return found


def _toggled(power: f.Feature) -> list[f.Rule]:
    """The rules of a power that costs nothing, and works when a declaration names it."""
    rules = [rule for rule in power.rules if rule.when and rule.when.named]
    decided = any(isinstance(rule, f.On) and (rule.price or rule.moment == "hits") for rule in rules)
    if decided or power.uses is not None:
        return []
    follow = [node for rule in rules if isinstance(rule, f.On) for node in walk(rule.do)]
    return rules + [rule for node in follow if isinstance(node, f.Apply) for rule in worth.rules_in(node.effect)]


def _lasts_all_day(ploy: Ploy) -> bool:
    lasting = all((effect.duration or 0) >= ALL_DAY for effect in ploy.effects)
    guards = any("ac" in effect.index for effect in ploy.effects)
    return guards and lasting and not ploy.activity.concentration


def _is_staple(ploy: Ploy) -> bool:
    activity = ploy.activity
    lasts = activity.concentration or activity.again or (ploy.lasts and not ploy.strikes and not ploy.damage_types)
    return ploy.cost == "action" and not (ploy.price or ploy.counted or ploy.spends or lasts) and ploy.catches == 1
