"""A sheet's options, sorted once by what a bot can do with them."""

from typing import Literal, NamedTuple

from msgspec.structs import replace

from hitcells.analysis.bots import worth
from hitcells.analysis.bots.ploy import Form, Ploy, Way
from hitcells.analysis.bots.pricing import NOTHING, Toll
from hitcells.analysis.bots.stand_ins import AVERAGE, ME, face_off
from hitcells.analysis.bots.traits import ALLOWS, Imprint, Terms, Trait
from hitcells.engine import queries
from hitcells.engine.model import bestiary
from hitcells.engine.model import features as f
from hitcells.engine.model.declarations import Act
from hitcells.engine.model.names import HOUR, Cost
from hitcells.engine.model.played import BASIC, Activity, Span, Tags, walk
from hitcells.engine.model.ruleset import RuleSet
from hitcells.engine.model.sheet import Sheet
from hitcells.engine.queries import ADJACENT, Option, foresight

ALL_DAY = 8 * HOUR
FORMS_WEIGHED = 6  # Of those that it may choose among, the ones of the highest challenge.
IN_DANGER = 3  # With no more than a third of its staying power left.
MOST_TOLLS = 1024  # That one ploy remembers.
MINDLESS_TYPES = ("construct", "ooze", "plant", "undead")
MINDLESS_WITS = 6  # At the most.

Use = Literal["harm", "heal", "stabilise", "revive", "boon"]


class Rider(NamedTuple):
    """A feature that can join a hit."""

    ploy: Ploy
    is_named: bool  # It joins only if the declaration names it.
    needs_run_up: bool  # Naming it would state that there was one. [turn.riders]
    actions: tuple[str, ...]  # The only ones that it joins, if it names any.


class Flourish(NamedTuple):
    """A power that a declaration may name, at a price, to make some actions tell more, as Metamagic does."""

    name: str
    price: f.Price
    rules: list[f.Rule]


class Repertoire:
    def __init__(self, rules: RuleSet, sheet: Sheet, takes_forms: bool = True) -> None:
        self.sheet, self.rules, played = sheet, rules, sheet.played
        scene, me, _ = face_off(rules, sheet, AVERAGE)
        self.full_hp = me.hp
        self.line = queries.bloodied_line(scene, me)
        self.danger = self.line + (me.hp - self.line) // IN_DANGER
        self.potions = {kind: worth.mean(dice) for kind, dice in scene.health.potions.items()}  # What each heals.
        self.is_mindless = sheet.type in MINDLESS_TYPES and sheet.abilities.int <= MINDLESS_WITS

        # For each action, its ploys from the lowest slot up.
        self.by_use: dict[Use, list[list[Ploy]]] = {"harm": [], "heal": [], "stabilise": [], "revive": [], "boon": []}
        self.wards: list[str] = []  # Such as Mage Armor: cast at breakfast.
        self.unused: list[str] = []
        self.rush: Act | None = None  # A bonus action that is one more move toward an enemy.
        self.riders = {held.feature: self._rider(held.feature) for held in played.index.get("hits", ())}
        self.named_riders = [rider for rider in self.riders.values() if rider.is_named]
        self.bare_handed = Ploy(scene, me, played.actions[f"{BASIC}unarmed"], None)
        self._variants: dict[tuple[Ploy, Way, int], Ploy] = {}
        idle = [ploy for option in queries.options(scene, me) if (ploy := self._sort(option, takes_forms))]
        self.toggles = {name: named for name, power in played.powers.items() if (named := _toggled(power))}
        self.flourishes = [found for name, power in played.powers.items() if (found := _flourish(name, power))]
        self.fits: dict[object, bool] = {}  # Whether two things that are in one hand go into one turn.
        self.toggle_gifts: dict[object, list[tuple[str, worth.Gift]]] = {}

        # Attacks that it can make turn after turn.
        threats = {ploys[0]: self._usual(ploys[0]).damage for ploys in self.by_use["harm"]}
        self.staples = [ploy for ploy, threat in threats.items() if threat and _is_staple(ploy)]
        best = max(self.staples, key=lambda ploy: threats[ploy], default=None)
        self.threat = (max(threats.values(), default=0.0) + (threats[best] if best else 0)) / 2
        self.aimed_threat = threats[best] if best and best.strikes else 0.0  # The part that a better roll helps.
        self.attacks = best.strikes if best and best.is_weapon else 0
        self.closes_in = best is not None and not best.shoots and best.far < 4 * ADJACENT
        self.reach = max([p.near for p in self.staples if p.blow and "melee" in p.blow.tags], default=0)
        self.range = max([ploy.near for ploy in self.staples], default=ADJACENT)
        tags: Tags = best.blow.tags | {"hit"} if best and best.blow else frozenset()
        self.style = worth.Style(sheet, tags, best.damage_types if best else ())
        holds = (f"{BASIC}shove", f"{BASIC}grapple") if self.reach and sheet.type == "humanoid" else ()
        self.wrestling = [Ploy(scene, me, played.actions[name], None) for name in holds]
        for ploy in idle:
            self._sort_idle(ploy)

        light = [ploys[0] for ploys in self.by_use["harm"] if {"light", "melee"} <= ploys[0].activity.tags]
        self.light = [ploy for ploy in light if foresight.is_wielded(ploy.activity) and "shield" not in sheet.wears]
        firsts = [ploys[0] for found in self.by_use.values() for ploys in found]
        self.costs: set[Cost] = {ploy.cost for ploy in firsts if ploy.cost != "free"}
        for ploys in self.by_use["harm"]:  # What is free and harms nobody goes with an attack.
            self.costs.update([ploys[0].cost, ploys[0].activity.again or ploys[0].cost])
        self.strikes_freely = any(ploys[0].cost == "free" for ploys in self.by_use["harm"])
        healers = [ploys[0] for ploys in self.by_use["heal"] if not ploys[0].is_selfish]
        self.is_medic = bool(self.by_use["stabilise"] or healers)
        self.heals_by_slot = any(ploy.slot for ploy in healers)
        self.casts_in_earnest = any(each.level for each in played.actions.values())

        # The effects on it that change what it may do.
        own = Terms([replace(when, other=None) for each in played.actions.values() if (when := each.when)])
        allowing = Terms([held.rule.when for held in played.index.get("allow", ())])
        families = {ploy.activity.family for ploy in firsts if ploy.activity.again}
        sustaining = [name for name, each in played.actions.items() if each.family in families]
        self.asks_of_itself = frozenset({ALLOWS, *own.names, *allowing.names, *sustaining})
        self.sustaining = frozenset(name for name in sustaining if played.actions[name].again == "free")
        self.is_wayward = allowing.are_fickle

        # What it regains in a turn, and the damage that a rule of its own turns on, as a troll's does on fire.
        self.regains = 2 * max(0.0, worth.Boon([held.rule for held in played.index.get("turn_start", ())]).hp)
        whens = [held.rule.when for held in played.index.get("damaged", ()) if self.regains]
        self.banes = {tag for when in whens if when for tag in (*when.tags, *when.any_tags)}

    def against(
        self, ploy: Ploy, other: "Repertoire", mine: tuple[Imprint, ...] = (), theirs: tuple[Imprint, ...] = ()
    ) -> Toll:
        key = (other, mine, theirs) if mine or theirs else other
        if (toll := ploy.tolls.get(key)) is None:
            if len(ploy.tolls) >= MOST_TOLLS:
                ploy.tolls.clear()
            scene, me, foe = face_off(self.rules, self.sheet, other.sheet, mine, theirs)
            toll = ploy.tolls[key] = ploy.appraise(scene, me, foe)
        return toll

    def at_best(self, ploy: Ploy, other: "Repertoire") -> Toll:
        """Whatever effects the two bear."""
        plain, when = self.against(ploy, other), ploy.activity.when
        if not ploy.has_terms:
            return plain
        if (toll := ploy.tolls.get((other,))) is None:
            scene, me, foe = face_off(self.rules, self.sheet, other.sheet)
            is_unfit = when is not None and when.other is not None and foresight.misfit(when.other, foe)
            hope = NOTHING if is_unfit else ploy.appraise(scene, me, foe, hopeful=True)
            toll = ploy.tolls[other,] = Toll(max(plain.damage, hope.damage), max(plain.turns, hope.turns))
        return toll

    def variant(self, ploy: Ploy, way: Way, fee: int = 0) -> Ploy:
        if (found := self._variants.get((ploy, way, fee))) is None:
            scene, me, _ = face_off(self.rules, self.sheet, AVERAGE)
            found = Ploy(scene, me, ploy.activity, ploy.slot, way, fee)
            found.form, found.joins = ploy.form, ploy.joins if way == "again" else 0.0
            self._variants[ploy, way, fee] = found
        return found

    def _usual(self, ploy: Ploy, hopeful: bool = False, imprints: tuple[Imprint, ...] = ()) -> Toll:
        scene, me, other = face_off(self.rules, self.sheet, AVERAGE, imprints, imprints)
        return ploy.appraise(scene, me, other, hopeful)

    def _sort(self, option: Option, takes_forms: bool) -> Ploy | None:
        """Return a ploy that is of no use by itself."""
        activity, sheet = option.activity, self.sheet
        if activity is None or option.act.use is None or activity.price.cost == "rider":
            return None
        if _takes_the_shield_hand(sheet, activity):
            return None
        if activity.is_a_rush and activity.price.cost == "bonus":
            self.rush = option.act
            return None
        # The engine offers it when its time comes, or it is what allows another action.
        is_offered = any(held.feature == activity.id for found in sheet.played.index.values() for held in found)
        if is_offered and activity.price.cost in ("free", "reaction") and "harmful" in activity.tags:
            return None
        scene, me, _ = face_off(self.rules, sheet, AVERAGE)
        lowest = activity.price.slot
        slots = option.slots if lowest and sheet.slots and not activity.price.slotless else (lowest,)
        ploys = [Ploy(scene, me, activity, slot) for slot in slots]
        if ploys and takes_forms and (node := activity.choosing):
            form = self._form(node, ploys[0])
            for ploy in ploys:
                ploy.form = form
        use = self._use(option, ploys[0]) if ploys and activity.price.cost != "reaction" else None
        if use == "boon" and _lasts_all_day(ploys[0]):
            self.wards.append(activity.id)
        elif use is not None:
            self.by_use[use].append(ploys)
            riders = [self.riders[name].ploy for name in option.riders if name in self.riders]
            rough = sum([worth.rough_damage(rider.activity.do) for rider in riders if not rider.price], 0.0)
            for ploy in ploys:
                ploy.joins = rough * worth.USUAL_HIT / 2
        elif ploys and not is_offered:
            return ploys[0]
        elif not is_offered:
            self.unused.append(activity.id)
        return None

    def _sort_idle(self, ploy: Ploy) -> None:
        """It may yet meet the terms of an attack, as an oath does a bow's."""
        imprints = tuple([Imprint(Trait(effect), ME, ploy.name, None, ()) for effect in ploy.effects])
        names = {ploy.name, *[effect.key for effect in ploy.effects]}
        for staple in self.staples if imprints and ploy.cost != "reaction" else []:
            if not staple.asks_of_taker.isdisjoint(names):
                ploy.primes = max(
                    ploy.primes, self._usual(staple, imprints=imprints).damage - self._usual(staple).damage
                )
        if ploy.primes:
            self.by_use["boon" if ploy.is_selfish else "harm"].append([ploy])
        else:
            self.unused.append(ploy.name)

    def _use(self, option: Option, ploy: Ploy) -> Use | None:
        activity = ploy.activity
        is_hostile = option.aims_at == "enemy" or "harmful" in activity.tags or ploy.blow is not None
        only_ends = any(isinstance(node, f.Dispel | f.Use) for node in activity.do)
        if activity.choosing:
            return None if ploy.form is None else "boon" if ploy.form.threat else "harm"
        if (is_hostile or only_ends) and self._usual(ploy, hopeful=True) is not NOTHING:
            return "harm" if ploy.bursts or not activity.span.self_only else None
        if activity.revives:
            return "revive"
        if ploy.heals or ploy.is_pool:
            return "heal"
        if any(isinstance(node, f.Fate) and node.becomes == "stable" for node in activity.do):
            return "stabilise"
        helps = any(worth.of_effect(effect).is_of_use for effect in ploy.effects)
        cures = any(name in worth.HINDRANCE for name in ploy.cures)
        return "boon" if (ploy.temp_hp or helps or cures) and option.aims_at != "enemy" else None

    def _form(self, node: f.Become | f.Summon, ploy: Ploy) -> Form | None:
        """For its own side the one that fights best, and for an enemy the feeblest."""
        if isinstance(node, f.Become) and node.only_looks:
            return None  # It fights as before, whatever it looks like.
        is_own = isinstance(node, f.Become)
        scene, me, _ = face_off(self.rules, self.sheet, AVERAGE)
        choices, kinds = foresight.form_choices(scene, me, ploy.activity, ploy.act, ploy.slot), bestiary.kinds()
        ranked = sorted(choices, key=lambda name: (-choices[name] * kinds[name].challenge, choices[name]))
        if is_own and "harmful" in ploy.activity.tags:
            tame = [name for name in ranked if not kinds[name].challenge and bestiary.sheet(name).speed]
            feeblest = min(tame, key=lambda name: len(bestiary.sheet(name).actions), default=None)
            return None if feeblest is None else Form(feeblest, 1, 0.0, 0, False)
        if is_own and not ploy.is_selfish:
            return None
        forms = []
        for name in ranked[:FORMS_WEIGHED]:
            sheet = bestiary.sheet(name)
            hp = 0 if isinstance(node, f.Become) and node.keeps_hp else sheet.max_hp
            if sheet.speed:
                forms.append(Form(name, choices[name], Repertoire(self.rules, sheet, False).threat, hp, is_own))
        return max([form for form in forms if form.threat], key=lambda form: form.threat + form.hp / 5, default=None)

    def _rider(self, name: str) -> Rider:
        played = self.sheet.played
        rules = [held.rule for held in played.index["hits"] if held.feature == name and isinstance(held.rule, f.On)]
        price = rules[0].price or f.Price()
        activity = played.actions.get(name) or Activity(
            id=name, family=name, kind="other", tags=frozenset(), price=price, span=Span(), do=rules[0].do
        )
        activity = replace(activity, price=price, when=None)  # The engine offers it only where its terms are met.
        scene, me, _ = face_off(self.rules, self.sheet, AVERAGE)
        ploy = Ploy(scene, me, activity, activity.price.slot)
        whens = [rule.when for rule in rules if rule.when]
        needs_run_up = any("run_up" in when.tags for when in whens)
        # One that can also join by itself has its terms, which naming it would declare to be met.
        is_named = needs_run_up or len([when for when in whens if when.named]) == len(rules)
        return Rider(ploy, is_named, needs_run_up, whens[0].actions if len(rules) == len(whens) == 1 else ())


def _takes_the_shield_hand(sheet: Sheet, activity: Activity) -> bool:
    """Its AC counts the shield, so it strikes with one hand if it has anything that it can so strike with."""
    if "shield" not in sheet.wears or not {"melee", "two_handed"} <= activity.tags:
        return False
    weapons = [each for each in sheet.played.actions.values() if each.attack and not each.id.startswith(BASIC)]
    return any("melee" in each.tags and "two_handed" not in each.tags for each in weapons)


def _named(power: f.Feature) -> list[f.Rule]:
    return [rule for rule in power.rules if rule.when and rule.when.named]


def _toggled(power: f.Feature) -> list[f.Rule]:
    """The rules of a power that costs nothing, and works when a declaration names it."""
    rules = _named(power)
    decided = any(isinstance(rule, f.On) and (rule.price or rule.moment == "hits") for rule in rules)
    if decided or power.uses is not None:
        return []
    follow = [node for rule in rules if isinstance(rule, f.On) for node in walk(rule.do)]
    return rules + [rule for node in follow if isinstance(node, f.Apply) for rule in worth.rules_in(node.effect)]


def _flourish(name: str, power: f.Feature) -> Flourish | None:
    rules = _named(power)
    prices = [rule.price for rule in rules if isinstance(rule, f.On) and rule.moment == "would_cast" and rule.price]
    return Flourish(name, prices[0], rules) if prices else None


def _lasts_all_day(ploy: Ploy) -> bool:
    lasting = all((effect.duration or 0) >= ALL_DAY for effect in ploy.effects)
    guards = any("ac" in effect.index or "would_drop" in effect.index for effect in ploy.effects)
    return guards and lasting and not ploy.activity.concentration


def _is_staple(ploy: Ploy) -> bool:
    activity = ploy.activity
    lasts = activity.concentration or activity.again or (ploy.lasts and not ploy.strikes and not ploy.damage_types)
    return ploy.cost == "action" and not (ploy.price or ploy.is_counted or ploy.spends or lasts) and ploy.catches == 1
