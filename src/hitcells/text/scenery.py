"""The words that the GM and an onlooker share: the course of the fight, and what can be seen to happen to someone."""

from hitcells.engine.model import events as e
from hitcells.engine.model.names import Condition, Status
from hitcells.text import terms
from hitcells.text.language import Bilingual, Phrase
from hitcells.text.lines import Tone, about
from hitcells.text.measures import duration
from hitcells.text.names import Names

Wording = tuple[Phrase, Tone]

Course = (
    e.FightStarted | e.FightEnded | e.RoundStarted | e.RoundLocked | e.TurnStarted
    | e.TimePassed | e.WeatherChanged | e.Rested | e.RulesChanged | e.HouseRuleChanged
)  # fmt: skip
Sight = e.Surprised | e.PushedOn | e.Fled | e.Yielded | e.Moved | e.Regenerated

_WEATHER = {
    (False, False): Phrase("Weather: dry and mild"),
    (True, False): Phrase("Weather: rain"),
    (False, True): Phrase("Weather: frost"),
    (True, True): Phrase("Weather: rain and frost"),
}

_SIGHTS: dict[type[Sight], Wording] = {
    e.Surprised: (Phrase("is taken by surprise"), "warning"),
    e.PushedOn: (Phrase("pushes on"), "warning"),
    e.Fled: (Phrase("flees"), "warning"),
    e.Yielded: (Phrase("yields"), "warning"),
    e.Moved: (Phrase("moves"), "quiet"),
    e.Regenerated: (Phrase("regenerates"), "good"),
}

STATUS_CHANGES: dict[Status, Wording] = {
    "up": (Phrase("comes to"), "good"),
    "dying": (Phrase("is down and dying"), "grave"),
    "stable": (Phrase("is stable"), "good"),
    "dead": (Phrase("dies"), "grave"),
}

# How these conditions begin and end reads better than their names do.
_CHANGES: dict[Condition, tuple[Phrase, Phrase]] = {
    "prone": (Phrase("falls prone"), Phrase("stands up")),
    "disarmed": (Phrase("drops its weapon"), Phrase("picks its weapon up")),
    "burning": (Phrase("catches fire"), Phrase("stops burning")),
    "concentrating": (Phrase("starts concentrating"), Phrase("stops concentrating")),
    "dodging": (Phrase("is dodging"), Phrase("stops dodging")),
}
_WELCOME: frozenset[Condition] = frozenset({"dodging", "rallied", "on_feet", "invisible", "concentrating"})


def course(event: Course, names: Names) -> Wording:
    match event:
        case e.FightStarted():
            return Phrase("The fight begins"), "heading"
        case e.FightEnded():
            return Phrase("The fight is over"), "heading"
        case e.RoundStarted():
            return Phrase("Round {number}", number=event.number), "heading"
        case e.RoundLocked():
            return Phrase("Declarations are locked"), "quiet"
        case e.TurnStarted():
            return Phrase("Turn: {who}", who=names.creature(event.creature)), "heading"
        case e.TimePassed():
            return Phrase("Time passes: {time}", time=duration(event.seconds)), "heading"
        case e.WeatherChanged():
            return _WEATHER[event.rain, event.frost], "heading"
        case e.Rested():
            return terms.RESTS[event.kind], "heading"
        case e.RulesChanged():
            return Phrase("The GM changes the rules"), "heading"
        case e.HouseRuleChanged():
            name = Bilingual(event.name, event.name_ru)
            on, off = Phrase("House rule in force: {name}", name=name), Phrase("House rule lifted: {name}", name=name)
            return on if event.on else off, "heading"


def sight(event: Sight, names: Names) -> Wording:
    fact, tone = _SIGHTS[type(event)]
    return about(names.creature(event.creature), fact), tone


def change(name: Phrase, condition: Condition | None, present: bool) -> Wording:
    """Say that an effect called `name` begins or ends."""
    begins = name if condition else Phrase("“{effect}” takes hold", effect=name)
    ends = Phrase("{effect} ends", effect=name) if condition else Phrase("“{effect}” ends", effect=name)
    if condition in _CHANGES:
        begins, ends = _CHANGES[condition]
    if condition is None or condition in _WELCOME:
        return (begins, "plain") if present else (ends, "quiet")
    return (begins, "warning") if present else (ends, "good")


def attack_name(event: e.AttackRolled, names: Names) -> Phrase:
    name = names.action(event.creature, event.action)
    if event.maim:
        return Phrase("{action}, to maim ({injury})", action=name, injury=terms.INJURIES[event.maim])
    return Phrase("{action}, an opportunity attack", action=name) if event.opportunity else name


def attack_result(event: e.AttackRolled) -> Wording:
    if not event.hit:
        return Phrase("a miss"), "quiet"
    return (Phrase("a critical hit"), "warning") if event.critical else (Phrase("a hit"), "plain")
