"""Actions and declarations in a few words."""

from functools import cache

from hitcells.content.bestiary import search
from hitcells.engine.model.declarations import Act, Declaration, Move
from hitcells.engine.model.sheet import Sheet
from hitcells.engine.queries import Obstacle
from hitcells.text import nodes, terms
from hitcells.text.language import Bilingual, Joined, Phrase
from hitcells.text.lines import remark
from hitcells.text.names import Names
from hitcells.text.nodes.words import CIRCUMSTANCES
from hitcells.text.refusals import LAPSES


def act_name(creature: str, act: Act, names: Names) -> Phrase:
    if act.do == "potion" and act.kind:
        return terms.POTIONS[act.kind]
    return names.act(creature, act.use, act.do)


def why_not(obstacle: Obstacle, names: Names) -> Phrase:
    return remark(LAPSES[obstacle.reason], names.because(obstacle.cause))


def form_name(monster: str) -> Phrase:
    return _monster_names().get(monster) or Bilingual(monster)


@cache
def _monster_names() -> dict[str, Phrase]:
    return {entry.id: Bilingual(entry.name, entry.name_ru) for entry in search("")}


def action_summary(sheet: Sheet, key: str, to_hit: int | None = None) -> Phrase:
    activity = sheet.played.actions.get(key)
    manual = activity.manual if activity else sheet.played.powers[key].manual
    gist = nodes.brief(sheet, key, to_hit)
    if not manual:
        return gist
    return Joined((gist, Phrase("The rest is up to the GM"))) if str(gist) else Phrase("up to the GM")


def declaration_text(creature: str, declaration: Declaration, names: Names) -> Phrase:
    move = declaration.move
    taken = (declaration, declaration.bonus, declaration.second)
    given = (act for act in taken if act and (act.use or act.do or act.extras))
    acts = [_act_text(creature, act, names) for act in given]
    moving = None
    if move or declaration.move_first:
        provoked = Joined(names.creature(name) for name in move.provokes) if move and move.provokes else None
        moving = remark(
            _way(move or Move(), declaration.target, names),
            Phrase("stands up") if move and move.stand else None,
            provoked and Phrase("provokes: {names}", names=provoked),
        )
    parts = [moving, *acts] if declaration.move_first else [*acts, moving]
    if not any(parts):
        return Phrase("does nothing")
    return Joined((*parts, Phrase("pushes on") if declaration.push else None), "; ")


def _way(move: Move, target: str | None, names: Names) -> Phrase:
    if move.to is not None:
        return Phrase("moves to {x}, {y}", x=move.to[0], y=move.to[1])
    if move.toward is not None:
        return (
            Phrase("closes in")
            if move.toward == target
            else Phrase("closes in: {who}", who=names.creature(move.toward))
        )
    return Phrase("moves") if move.away is None else Phrase("backs away: {who}", who=names.creature(move.away))


def _act_text(creature: str, act: Act, names: Names) -> Phrase:
    added = (CIRCUMSTANCES.get(key) or names.action(creature, key) for key in act.extras + act.riders)
    name: Phrase = Joined((act_name(creature, act, names) if act.use or act.do else None, *added), " + ")
    if act.ready:
        name = Phrase("Ready ({action})", action=name)
    named = [target for target in dict.fromkeys(act.targets or (act.target,)) if target]
    targets = [] if named == [creature] else named
    return remark(
        Joined((name, Joined(map(names.creature, targets)) if targets else None), " → "),
        Phrase("level {level} slot", level=act.slot) if act.slot else None,
        Phrase("to maim: {injury}", injury=terms.INJURIES[act.maim]) if act.maim else None,
        act.at and Phrase("at {x}, {y}", x=act.at[0], y=act.at[1]),
        None if act.distance is None else _feet(str(act.distance)),
        act.cover and terms.REASONS[act.cover],
        act.form and Joined((form_name(act.form), f"×{act.count}" if act.count else None), " "),
        Phrase("the target is out of sight") if act.target_lost else None,
        Phrase("with advantage") if act.advantage else None,
        Phrase("with disadvantage") if act.disadvantage else None,
        act.note,
    )


def _feet(number: str) -> Phrase:
    return Phrase("{number} ft", number=number)
