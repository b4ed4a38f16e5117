"""Two rounds between a tester and a dummy, to see a feature at work. No campaign is touched."""

from functools import cache
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from hitcells.engine.model import events
from hitcells.engine.model.commands import ChangeCondition, Command, PlayRound, Set, StartFight
from hitcells.engine.model.declarations import Declaration
from hitcells.engine.model.events import Event
from hitcells.engine.model.features import Heal
from hitcells.engine.model.homebrew import THIS, Homebrew, given
from hitcells.engine.model.played import Activity, walk
from hitcells.engine.model.questions import Choice, D20Question
from hitcells.engine.model.refusal import Refused
from hitcells.engine.model.ruleset import RuleSet
from hitcells.engine.model.sheet import Sheet
from hitcells.engine.model.state import State
from hitcells.engine.queries import choices
from hitcells.engine.runner import execute, new_state, open_scene
from hitcells.ports import SeededPort
from hitcells.scenario import parse_sheets
from hitcells.table.views.log import lines_of
from hitcells.table.views.types import LogLine
from hitcells.table.views.viewer import Viewer
from hitcells.text import nodes
from hitcells.text.language import Language, Phrase
from hitcells.text.names import Names
from hitcells.text.refusals import explain_refusal

Luck = Literal["telling", "hit", "critical", "miss", "random"]
Arm = Literal["greatsword", "dagger", "longbow", "fire_bolt"]

MOST_LINES = 200

_ME, _DUMMY = "tester", "dummy"
_WOUND = 10  # So that healing has something to do.
_FACES: dict[Luck, dict[str, int]] = {
    "hit": {"attack": 15, "save": 2},
    "critical": {"attack": 20, "save": 2},
    "miss": {"attack": 2, "save": 19},
}
_STURDY = {"max_hp": 200, "hit_die": 20, "ac": 10}
_CAST = {
    _ME: _STURDY | {
        "name": "Tester", "name_ru": "Испытатель", "level": 5, "slots": dict.fromkeys(range(1, 10), 2),
        "abilities": dict.fromkeys(("str", "dex", "con", "int", "wis", "cha"), 16),
        "weapons": ["greatsword", "dagger", "longbow"], "spells": ["fire_bolt"],
    },
    _DUMMY: _STURDY | {
        "name": "Dummy", "name_ru": "Манекен", "side": "foes",
        "actions": {
            "club": {
                "kind": "melee", "name": "Club", "name_ru": "Дубинка", "to_hit": 3, "damage": "1d6+1",
                "type": "bludgeoning",
            },
            "sparks": {
                "kind": "spell", "name": "Sparks", "name_ru": "Искры", "save": "dex", "dc": 13, "half": True,
                "damage": "2d6", "type": "fire",
            },
        },
    },
}  # fmt: skip


class Bout(Struct, frozen=True, kw_only=True):
    luck: Luck = "telling"  # What the d20s of attacks and saves show. This one is the first that makes it felt.
    arm: Arm = "greatsword"  # What the tester attacks with.
    on_self: bool | None = None  # Whom its action is aimed at. If none, the tester when it heals, and else the dummy.
    seed: int = 1


class Tried(Struct):
    account: str  # What it does, in words.
    lines: list[LogLine]
    felt: bool  # The same bout goes otherwise without it.
    remark: str  # Why the bout stopped short, if it did.


class _Rigged(SeededPort):
    """It takes every offer, and rolls the d20s that the GM has asked to see."""

    def __init__(self, bout: Bout) -> None:
        super().__init__(bout.seed)
        self._faces = _FACES.get(bout.luck)

    def d20(self, question: D20Question) -> tuple[int, ...]:
        faces = super().d20(question)
        if question.purpose == "initiative":
            return (20 if question.creature == _ME else 1,) * len(faces)
        return faces if self._faces is None else (self._faces.get(question.purpose, 19),) * len(faces)

    def choose(self, question: Choice) -> str:
        return "yes" if "yes" in question.options else question.default


def try_out(own: Homebrew, rules: RuleSet, bout: Bout, language: Language) -> Tried:
    own, rules = replace(own, off=False), replace(rules, initiative="turns")
    if not own.name:
        own = replace(own, name=Phrase("Unnamed").say(language), name_ru="")
    bouts = [replace(bout, luck=luck) for luck in _FACES] if bout.luck == "telling" else [bout]
    telling = next((each for each in bouts if _fight(own, rules, each)[1] != _fight(None, rules, each)[1]), None)
    state, happened, refusal = _fight(own, rules, telling or bouts[0])
    told = [event for event in happened if not isinstance(event, events.InitiativeRolled | events.TurnStarted)]
    if len(told) > MOST_LINES:
        refusal = Phrase("Only the first {n} lines are shown.", n=MOST_LINES)
    lines = lines_of(told[:MOST_LINES], Viewer(language), Names.of(state))
    return Tried(
        account=nodes.homebrew_account(THIS, own).say(language),
        lines=[replace(line, clause="", features=()) for line in lines],
        felt=telling is not None,
        remark=refusal.say(language) if refusal else "",
    )


@cache
def _sheets() -> dict[str, Sheet]:
    return parse_sheets(_CAST)


def _fight(own: Homebrew | None, rules: RuleSet, bout: Bout) -> tuple[State, list[Event], Phrase | None]:
    sheets, port = dict(_sheets()), _Rigged(bout)
    if own is not None and own.kind not in ("condition", "house_rule"):
        sheets[_ME] = given(sheets[_ME], THIS, own)
    state = new_state(rules, sheets, homebrew={THIS: own} if own else None)
    happened: list[Event] = []
    try:
        state = execute(state, Set(_ME, hp=max(1, state.creatures[_ME].hp - _WOUND)), port).state
        for command in _commands(own, state, bout):
            state, more = execute(state, command, port)
            happened += more
    except Refused as refused:
        return state, happened, explain_refusal(refused.refusal, Names.of(state))
    return state, happened, None


def _commands(own: Homebrew | None, state: State, bout: Bout) -> list[Command]:
    """The tester takes the feature's action if it has one, and then attacks. The dummy strikes, and then casts."""
    tester = state.creatures[_ME]
    attack = Declaration(
        use=THIS if own and own.kind == "weapon" else bout.arm,
        target=_DUMMY,
        riders=tuple(sorted(choices.named_riders(tester))),
        extras=tuple(choices.extras(tester)),
    )
    first, activity = attack, tester.sheet.played.actions.get(THIS)
    if activity and activity.id != attack.use and activity.price.cost not in ("rider", "reaction", "free"):
        on_self = _is_kind(activity) if bout.on_self is None else bout.on_self
        forms = choices.forms_on_offer(open_scene(state), tester, activity, None)
        first = Declaration(use=THIS, target=_ME if on_self else _DUMMY, form=next(iter(forms), None))
    rounds = ((first, "club"), (attack, "sparks"))
    return [
        StartFight(),
        *([ChangeCondition(_ME, add_effect=THIS, source=_DUMMY)] if own and own.kind == "condition" else []),
        *(PlayRound({_ME: mine, _DUMMY: Declaration(use=its, target=_ME)}) for mine, its in rounds),
    ]


def _is_kind(activity: Activity) -> bool:
    heals = any(isinstance(node, Heal) for node in walk(activity.do))
    return activity.span.self_only or (heals and "harmful" not in activity.tags)
