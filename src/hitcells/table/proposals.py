"""The bots' declarations for the monsters, and their legendary and lair actions, for the GM to take or to change."""

from msgspec import Struct
from msgspec.structs import astuple

from hitcells.analysis.proposals import propose, propose_out_of_turn
from hitcells.engine import queries
from hitcells.engine.model.commands import ActNow
from hitcells.engine.model.declarations import Act, Declaration
from hitcells.engine.model.sheet import PARTY
from hitcells.engine.model.state import State
from hitcells.engine.runner import open_scene
from hitcells.scenario.staging import Tactic
from hitcells.table.views.spending import spending
from hitcells.table.views.wording import declaration_text
from hitcells.text.language import Language
from hitcells.text.names import Names


class Counsel(Struct, frozen=True, forbid_unknown_fields=True):
    tactics: dict[str, tuple[Tactic, ...]] = {}  # By side.


class Proposal(Struct, frozen=True):
    declaration: Declaration
    text: str
    spends: str


class OutOfTurn(Struct, frozen=True):
    actor: str
    action: Act
    push: bool | None
    text: str
    spends: str


class Proposals(Struct, frozen=True):
    proposals: dict[str, Proposal]
    out_of_turn: tuple[OutOfTurn, ...]


def for_monsters(state: State, counsel: Counsel) -> dict[str, Declaration]:
    """For all outside the party whom the table waits for: under ordinary turns, the one whose turn it is."""
    scene = open_scene(state)
    monsters = (each for each in scene.living() if each.sheet.side != PARTY)
    awaited = [each.id for each in monsters if queries.is_awaited(scene, each, state.whose_turn)]
    return propose(state, awaited, counsel.tactics)


def out_of_turn(state: State, counsel: Counsel) -> list[ActNow]:
    """One for each lair and each legendary monster of which the GM is reminded. The next depends on how it goes."""
    proposed = (
        propose_out_of_turn(state, due.creature, due.what, counsel.tactics)
        for due in queries.reminders(open_scene(state))
        if due.what != "hiding" and state.creatures[due.creature].sheet.side != PARTY
    )
    return [act for act in proposed if act]


def in_words(state: State, counsel: Counsel, language: Language) -> Proposals:
    names = Names.of(state)

    def told(name: str, declaration: Declaration) -> tuple[str, str]:
        text, spends = declaration_text(name, declaration, names), spending(state.creatures[name], declaration, names)
        return text.say(language), spends.say(language)

    declarations, acts = for_monsters(state, counsel), out_of_turn(state, counsel)
    return Proposals(
        {name: Proposal(each, *told(name, each)) for name, each in declarations.items()},
        tuple(
            OutOfTurn(it.actor, it.action, it.push, *told(it.actor, Declaration(*astuple(it.action)))) for it in acts
        ),
    )
