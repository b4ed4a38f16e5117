"""The GM's view."""

from msgspec.structs import asdict, replace

from hitcells.engine import queries
from hitcells.engine.model.commands import Correct, Declare, Repeat
from hitcells.engine.model.creature import Creature
from hitcells.engine.queries import Scene, choices
from hitcells.table import history
from hitcells.table.storage.journal import Journal
from hitcells.table.storage.records import Entry
from hitcells.table.views.creatures import Portraits
from hitcells.table.views.log import names_at
from hitcells.table.views.types import GmCreatureView, GmView, Reminder, TableView, Unplayed
from hitcells.table.views.viewer import Viewer
from hitcells.text import terms
from hitcells.text.events import tell
from hitcells.text.language import Phrase
from hitcells.text.lines import about
from hitcells.text.names import Names
from hitcells.text.prompts import prompt


def gm_view(table: TableView, journal: Journal, head: Entry, portraits: Portraits) -> GmView:
    scene, state, viewer = portraits.scene, head.state, portraits.viewer
    undone = journal.next_redo()
    return GmView(
        **asdict(table),
        creatures={key: _creature(creature, portraits) for key, creature in state.creatures.items()},
        step=state.step if state.phase == "steps" else 0,
        steps=tuple(queries.steps_ahead(scene)),
        markable=tuple(queries.marks_in_play(scene)),
        next=viewer.say(_next(scene)),
        in_peril=any(queries.in_peril(creature) for creature in state.creatures.values()),
        unplayed=_unplayed(viewer, portraits),
        undo=_act_title(journal, head, viewer),
        undo_answer=history.last_answer(journal, head) is not None,
        redo=None if undone is None else _act_title(journal, journal.entry(undone), viewer),
        trouble=None,
        **queries.outcome(scene)._asdict(),
        reminders=tuple(_reminder(each, scene, viewer, portraits.names) for each in queries.reminders(scene)),
    )


def _creature(creature: Creature, portraits: Portraits) -> GmCreatureView:
    scene, card = portraits.scene, portraits.in_full(creature)
    assert isinstance(card, GmCreatureView)
    due = scene.state.whose_turn == creature.id and queries.can_act(creature) and not (card.acted or card.surprised)
    in_aura = choices.in_auras(scene, creature)
    return replace(card, due=due, in_aura=tuple(other.id for other in in_aura)) if due or in_aura else card


def _reminder(reminder: queries.Reminder, scene: Scene, viewer: Viewer, names: Names) -> Reminder:
    creature = scene.creatures[reminder.creature]
    left = creature.sheet.legendary_actions - creature.legendary_actions_spent
    facts = {
        "legendary": Phrase("a legendary action ({n} left)", n=left),
        "lair": Phrase("a lair action"),
        "hiding": Phrase("tries to hide"),
    }
    text = viewer.say(about(names.creature(creature.id), facts[reminder.what]))
    return Reminder(reminder.what, creature.id, text, reminder.actions)


def _unplayed(viewer: Viewer, portraits: Portraits) -> Unplayed:
    scene, names = portraits.scene, portraits.names
    lost: list[str] = []
    played: list[str] = []
    for creature in scene.creatures.values():
        for act in (step.act for step in queries.unplayed(scene, creature)):
            line = about(names.aimed(creature.id, *act.named), names.act(creature.id, act.use, act.do))
            (played if queries.is_rescue(scene, creature, act) else lost).append(viewer.say(line))
    return Unplayed(tuple(lost), tuple(played))


def _next(scene: Scene) -> Phrase:
    phase, ahead = scene.state.phase, queries.steps_ahead(scene)
    if phase == "between":
        return Phrase("Start the round")
    if phase == "turns":
        return Phrase("Next turn")
    if not ahead:
        return Phrase("Next round")
    if phase == "declaring":
        return Phrase("Lock the declarations")
    return Phrase("Step {number}: {name}", number=ahead[0], name=terms.STEPS[ahead[0]])


def _act_title(journal: Journal, last: Entry, viewer: Viewer) -> str | None:
    first = journal.entry(last.act)
    if first.parent is None:
        return None
    names = names_at(journal, first, viewer)
    if first.events:
        return viewer.say(tell(first.events[0], names).text)
    if first.commands and isinstance(first.commands[0], Declare | Repeat | Correct):
        return viewer.say(Phrase("Declarations"))
    if first.state.waiting and first.state.waiting[-1] not in journal.entry(first.parent).state.waiting:
        stopped = first.state.waiting[-1]
        return viewer.say(
            tell(stopped.so_far[0], names).text if stopped.so_far else prompt(stopped.question, names).title
        )
    return viewer.say(Phrase("The last command"))
