"""The bots' declarations for the monsters, for the GM to take or to change."""

from msgspec import Struct

from hitcells.analysis.proposals import propose
from hitcells.engine import queries
from hitcells.engine.model.declarations import Declaration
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


class Proposals(Struct, frozen=True):
    proposals: dict[str, Proposal]


def for_monsters(state: State, counsel: Counsel) -> dict[str, Declaration]:
    """For all outside the party whom the table waits for: under ordinary turns, the one whose turn it is."""
    scene = open_scene(state)
    monsters = (each for each in scene.living() if each.sheet.side != PARTY)
    awaited = [each.id for each in monsters if queries.is_awaited(scene, each, state.whose_turn)]
    return propose(state, awaited, counsel.tactics)


def in_words(state: State, counsel: Counsel, language: Language) -> Proposals:
    names = Names.of(state)

    def told(name: str, declaration: Declaration) -> Proposal:
        text, spends = declaration_text(name, declaration, names), spending(state.creatures[name], declaration, names)
        return Proposal(declaration, text.say(language), spends.say(language))

    return Proposals({name: told(name, each) for name, each in for_monsters(state, counsel).items()})
