"""Rules by the topics that they concern, and the hints that stand for several topics."""

from collections.abc import Iterable, Sequence

from msgspec import Struct

from hitcells.engine.model import features as f
from hitcells.engine.model.effects import Ongoing
from hitcells.engine.model.names import INCAPACITATING, CreatureId
from hitcells.engine.model.questions import Reason

AURAS = "auras"  # The topic of all the rules that have one.
ATTACK_COUNT = "attack_count"  # The topic of what adds to "attacks", which is a moment's name too.

# These topics are hints, and hold no rules. Each says that the index has something of its kind under another.
ONCE = "once"  # A rule that is good for one roll.
HAS_A_SAY = "say"  # One that has a say in a d20 once it is rolled.
WARDED = "warded"  # One that may keep an action off its bearer.
ANSWERS = "answers"  # One that an attack on its bearer sets off.
AT_TURN_START, AT_TURN_END = "at_turn_start", "at_turn_end"  # Something happens to its bearer then.
AT_LENGTH = "at_length"  # Something happens to its bearer as time passes.
TIMED = "timed"  # It bears an effect that ends in someone's turn.
FLEETING = "fleeting"  # It bears one that may end with a round.
UNTIL_STEP_THREE = "until_step_three"  # It bears one that ends as a round's third step begins.
MURK = "murk"  # It has a condition that keeps it from seeing, or from being seen.
VARIED = "varied"  # How its actions unfold may change, though its sheet does not.
UNFOLDING = frozenset({"no acting", ATTACK_COUNT, "targets", "range", "imbue"})  # The topics that bear on that.

# The hint that each of these topics and conditions gives.
HINTS: dict[str, str] = {
    "would_fail": HAS_A_SAY, "would_succeed": HAS_A_SAY,
    "would_be_targeted": WARDED, "unaffected": WARDED,
    "was_attacked": ANSWERS, "was_hit": ANSWERS,
    "turn_start": AT_TURN_START, "source_turn_start": AT_TURN_START, "burning": AT_TURN_START,
    "turn_end": AT_TURN_END, "source_turn_end": AT_TURN_END,
    "daily": AT_LENGTH, "soaked": AT_LENGTH, "frozen": AT_LENGTH,
    "hiding": MURK, "blinded": MURK, "in_darkness": MURK, "invisible": MURK,
    **dict.fromkeys(("disarmed", *INCAPACITATING), VARIED),
}  # fmt: skip


class Held(Struct, frozen=True, gc=False):
    """A rule, and where it comes from."""

    rule: f.Rule
    feature: str = ""  # The id of its action or power.
    reason: Reason | None = None  # If it is the rule book's own, such as a condition's.
    owner: CreatureId | None = None  # Of the aura, or the source of the effect.
    ongoing: Ongoing | None = None


Index = dict[str, tuple[Held, ...]]


class Burden(Struct, frozen=True):
    """What an effect puts in its bearer's index."""

    signs: tuple[str, ...]  # Its condition and its hints, which come to the same whichever effect gives them.
    rules: tuple[tuple[str, Held], ...]  # The rest, with their topics. These must know whose they are.


def indexed(rules: Iterable[Held]) -> Index:
    index: Index = {}
    for held in rules:
        for topic in (AURAS,) if held.rule.aura else topics(held.rule):
            index[topic] = (*index.get(topic, ()), held)
        index |= hints(held)
    return index


def burden_of(effect: f.Effect) -> Burden:
    hinted = [topic for topic, found in effect.index.items() if not found]
    rules = [(topic, held) for topic, found in effect.index.items() for held in found if not is_impersonal(held)]
    return Burden(tuple([effect.condition, *hinted] if effect.condition else hinted), tuple(rules))


def is_impersonal(held: Held) -> bool:
    """A condition sways rolls alike, whoever has caused it and however."""
    return held.reason is not None and type(held.rule) is f.Sway


def hints(held: Held) -> Index:
    rule, when = held.rule, held.rule.when
    if isinstance(rule, f.Reroll):
        return {HAS_A_SAY: ()}
    found: Index = {HINTS[topic]: () for topic in topics(rule) if topic in HINTS}
    if isinstance(rule, f.Sway | f.Add) and rule.once:
        found[ONCE] = ()
    is_fixed = held.feature and rule.aura is None and (when is None or not (when.me or when.other or when.source))
    if not (is_fixed or isinstance(rule, f.On) or UNFOLDING.isdisjoint(topics(rule))):
        found[VARIED] = ()
    return found


def topics(rule: f.Rule) -> Sequence[str]:
    """What a rule concerns, and so when it is looked up."""
    match rule:
        case f.Sway() | f.Reroll():
            return rule.rolls
        case f.Add():
            return [ATTACK_COUNT if topic == "attacks" else topic for topic in rule.to]
        case f.Forbid():
            return [f"no {what}" for what in rule.what]
        case f.On():
            return (rule.moment,)
        case f.Defend() if rule.way in ("evades", "unaffected"):
            return (rule.way,)
        case f.Defend():
            return ("conditions",) * bool(rule.conditions) + ("defend",) * bool(rule.types or not rule.conditions)
    return (str(rule.__struct_config__.tag),)
