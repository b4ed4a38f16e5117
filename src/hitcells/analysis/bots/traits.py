"""What a bot makes of an effect that it sees on someone, and which effects a rule's terms can turn on."""

from collections.abc import Iterable
from typing import NamedTuple, get_args

from hitcells.analysis.bots import worth
from hitcells.engine.model import features as f
from hitcells.engine.model.effects import Ongoing
from hitcells.engine.model.names import Condition, Worn
from hitcells.engine.model.played import walk
from hitcells.engine.model.when import Tag, When
from hitcells.engine.queries import INCAPACITATING

# What an effect answers to, besides its own names. None can be a condition, a key or an id.
WARD = "/ward"  # It changes what its bearer takes.
BARS = "/bars"  # It keeps its bearer from aiming at some.
ALLOWS = "/allows"
SIGHT = "/sight"
HELPLESS = "/helpless"

_TOPICS = {
    "defend": WARD, "conditions": WARD, "unaffected": WARD, "allow": ALLOWS, "no both": ALLOWS, "see": SIGHT,
    "no invisibility": SIGHT,
}  # fmt: skip
_UNSEEN: dict[Condition | None, float] = {"invisible": worth.SWAY, "hiding": worth.SWAY, "blinded": -worth.SWAY}
_COUNTED = frozenset({"bloodied", "rallied", "on_feet", "exposed", "exhaustion"})  # No one effect gives them.
_STORED = frozenset(get_args(Condition)) - _COUNTED
_SETTLED = frozenset({*get_args(Worn), "ally", "enemy", "itself", "source", "shapechanger", "fighting", "up"})
_GOES_BY = {
    "seen": SIGHT, "seeing": SIGHT, "sensing": SIGHT, "able": HELPLESS, "incapacitated": HELPLESS,
    "grappler": "grappled",
}  # fmt: skip


class Trait:
    """There is one for all the effects that are equal."""

    def __init__(self, effect: f.Effect) -> None:
        self.effect = effect
        condition, index = effect.condition, effect.index
        names = {condition or "", effect.key, *[_TOPICS.get(topic, "") for topic in index]}
        if any(held.rule.when and held.rule.when.other for held in index.get("no acting", ())):
            names.add(BARS)
        if condition in _UNSEEN:
            names.add(SIGHT)
        if condition in INCAPACITATING:
            names.add(HELPLESS)
        self.names = frozenset(names - {""})

        # Shares of the damage: of its bearer's attacks, and of those on it from near and from afar.
        unseen = _UNSEEN.get(condition, 0.0)
        self.aim = unseen + _swayed(effect, "attack", near=True)
        self.near = _swayed(effect, "attacked", near=True) - unseen
        self.far = _swayed(effect, "attacked", near=False) - unseen

        self.holds = condition == "grappled" or effect.escape is not None
        self.resizes = "max_hp" in index
        self.ails = condition in worth.HINDRANCE and condition not in ("prone", "exposed")
        answers = [node for held in index.get("damaged", ()) if isinstance(held.rule, f.On) for node in held.rule.do]
        is_fragile = any(isinstance(node, f.Remove) for node in walk(answers))
        self.lulls = is_fragile and worth.of_effect(effect).offence < 0  # A blow would free its bearer.


def _swayed(effect: f.Effect, roll: str, near: bool) -> float:
    share = 0.0
    for held in effect.index.get(roll, ()):
        rule = held.rule
        who = rule.when.other if rule.when else None
        if who is not None and (who.beyond if near else who.within) is not None:
            continue
        if isinstance(rule, f.Sway):
            share += worth.SWAYS.get(rule.way, 0.0)
        elif isinstance(rule, f.Add):
            share += worth.PIP * worth.mean(rule.amount)
    return share


class Imprint(NamedTuple):
    """All of an effect that a price can depend on. Its source is named by its part in the matter."""

    trait: Trait
    source: str | None
    action: str | None
    slot: int | None
    tags: tuple[Tag, ...]

    def ongoing(self) -> Ongoing:
        return Ongoing(self.trait.effect, source=self.source, action=self.action, slot=self.slot, tags=self.tags)


class Terms:
    """What some conditions ask of creatures beyond their sheets."""

    def __init__(self, whens: Iterable[When | None]) -> None:
        self.names: set[str] = set()  # Of effects.
        self.are_fickle = False  # They ask more than that, such as hit points, so only the fight itself can tell.
        for when in whens:
            for who in (when.me, when.other, when.source) if when else ():
                if who is None:
                    continue
                self.names.update(who.under, who.not_under, who.mine, who.not_mine, [WARD] * len(who.can_be))
                self.are_fickle |= bool(who.out_of or who.took_at_least) or who.hp_at_most is not None
                for standing in (*who.has, *who.has_any, *who.lacks):
                    if standing in _GOES_BY or standing in _STORED:
                        self.names.add(_GOES_BY.get(standing, standing))
                    elif standing not in _SETTLED:
                        self.are_fickle = True
        self.are_fickle |= "sapped" in self.names
