"""The questions that wait for a viewer."""

from hitcells.engine.model.dice import Dice, Term
from hitcells.engine.model.events import CellLost, Damaged, Healed
from hitcells.engine.model.questions import Choice, D20Question, DiceQuestion
from hitcells.engine.model.state import State, Waiting
from hitcells.engine.queries import choices
from hitcells.table.views.log import lines_of
from hitcells.table.views.types import Prompt, Reply
from hitcells.table.views.viewer import Viewer
from hitcells.text.names import Names
from hitcells.text.prompts import prompt

# The rule book gives these DCs. Any other, like an AC, is a number of somebody else's.
_OPEN_DCS = {"cell_save", "death_one", "death_two", "death_save", "concentration", "burns_save", "cold_check"}

_D20 = Dice((Term(1, 20, 1),))


def prompts(state: State, viewer: Viewer, names: Names) -> tuple[Prompt, ...]:
    return tuple(
        _prompt(state, waiting, viewer, names) for waiting in state.waiting if viewer.owns(waiting.question.creature)
    )


def _prompt(state: State, waiting: Waiting, viewer: Viewer, names: Names) -> Prompt:
    question = waiting.question
    show_dc = viewer.is_gm or question.purpose in _OPEN_DCS
    choice = question if isinstance(question, Choice) else None
    with_slots = choice is not None and choices.gains_by_slot(state.creatures[choice.creature], choice.action or "")
    words = prompt(question, names, show_dc, with_slots)
    d20 = question if isinstance(question, D20Question) else None
    dice = question.dice if isinstance(question, DiceQuestion) else _D20 if d20 else Dice()
    changes = (event for event in waiting.so_far if isinstance(event, Damaged | CellLost | Healed))
    return Prompt(
        id=waiting.id,
        creature=question.creature,
        purpose="effect" if choice and choice.owner in names.unseen else question.purpose,
        wants="d20" if d20 else "dice" if isinstance(question, DiceQuestion) else "choice",
        title=viewer.say(words.title),
        hint=viewer.say(words.ask),
        dice=str(dice) if dice.terms else "",
        sides=dice.sides,
        sway=d20.sway if d20 else 0,
        bonus=d20.bonus if d20 else dice.bonus,
        dc=d20.dc if d20 and show_dc else None,
        lowest=dice.lowest,
        highest=dice.highest,
        replies=tuple(Reply(value, viewer.say(label)) for value, label in words.options.items()),
        target=None if question.target in names.unseen else question.target,
        so_far=tuple(lines_of(waiting.so_far, viewer, names)),
        pending_hp={event.creature: event.hp for event in changes if viewer.owns(event.creature)},
    )
