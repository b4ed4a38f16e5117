"""The board as a viewer may know it, and what declarations would come to on it."""

from collections.abc import Iterable, Mapping
from functools import lru_cache

from hitcells.engine import queries
from hitcells.engine.model.board import FOOTPRINTS, Board, Square
from hitcells.engine.model.creature import Creature
from hitcells.engine.model.declarations import Declaration
from hitcells.engine.model.state import State
from hitcells.engine.queries import Scene, board
from hitcells.engine.runner import open_scene
from hitcells.table.timing import as_it_seems, moment_of
from hitcells.table.views.board_types import BoardView, Caught, Plan, Preview, Run, Token, ZoneView
from hitcells.table.views.creatures import Portraits
from hitcells.table.views.viewer import Viewer
from hitcells.table.views.wording import declaration_text
from hitcells.text import terms
from hitcells.text.language import Joined, Phrase
from hitcells.text.names import Names
from hitcells.text.refusals import LAPSES


def known_scene(state: State, viewer: Viewer, last: Scene | None = None) -> Scene:
    """`last` is another viewer's, which will do if the two know the same."""
    known = state if viewer.own is None else board.as_known(as_it_seems(state, viewer.own), viewer.own)
    return last if last and last.state is known else open_scene(known)


def is_laid_out(scene: Scene, viewer: Viewer) -> bool:
    """Players get no board until someone whom they see is on it, so the GM can paint one in private."""
    return any(each.place for each in scene.creatures.values()) or (viewer.is_gm and scene.state.board != Board())


def is_under_way(state: State, creature: str, viewer: Viewer) -> bool:
    return state.phase in ("declaring", "steps") or moment_of(state, viewer.own).turn == creature


class Sketches:
    """Draws the board for one viewer. Finding a way is slow, so a plan is kept until what shapes it changes."""

    def __init__(self, viewer: Viewer) -> None:
        self._viewer = viewer
        self._setting: object = None
        self._plans: dict[str, tuple[object, Plan]] = {}

    def draw(self, portraits: Portraits) -> BoardView:
        """`portraits` look at a `known_scene`."""
        scene, names, say = portraits.scene, portraits.names, self._viewer.say
        ground, laid = scene.state.board, board.standing_zones(scene)
        seen = [each for each in scene.creatures.values() if each.id not in names.unseen]
        walls, rough = _terrain(ground)
        return BoardView(
            width=ground.width,
            height=ground.height,
            walls=walls,
            rough=rough,
            picture=ground.picture,
            tokens=tuple(self._token(creature, portraits) for creature in seen),
            zones=tuple(ZoneView(say(names.action(z.source, z.action)), z.source, runs(z.squares)) for z in laid),
            plans=self._declared(scene, names),
        )

    def _token(self, creature: Creature, portraits: Portraits) -> Token:
        look = portraits.up_close(creature) if self._viewer.owns(creature.id) else portraits.at_a_glance(creature)
        return Token(
            id=creature.id,
            name=look.name,
            side=look.side,
            place=creature.place,
            size=FOOTPRINTS[creature.sheet.size],
            trail=creature.trail if creature.trail[-1:] == (creature.place,) else (),
            health=look.health,
            health_text=look.health_text,
            vitals=look.vitals,
            marks=tuple(mark.name for mark in look.marks),
            hidden=creature.sheet.hidden,
        )

    def _declared(self, scene: Scene, names: Names) -> dict[str, Plan]:
        state, everyone = scene.state, scene.creatures.values()
        crowd = [(c.place, c.sheet, c.status, c.effects, c.reacted, queries.is_bloodied(scene, c)) for c in everyone]
        setting = state.board, state.zones, state.rules, moment_of(state, self._viewer.own), crowd
        kept, self._plans = self._plans if setting == self._setting else {}, {}
        self._setting = setting
        for creature in everyone:
            if creature.place and creature.declaration and self._viewer.owns(creature.id):
                left = scene.initiative.still_to_come(scene, creature)
                old = kept.get(creature.id)
                if old and old[0] == (creature, left):
                    self._plans[creature.id] = old
                elif creature.status == "up" and not left.is_empty:
                    self._plans[creature.id] = (creature, left), _plan(scene, creature, left, self._viewer, names)
        return {name: plan for name, (_, plan) in self._plans.items()}


def board_of(state: State, viewer: Viewer) -> BoardView:
    """Of any state, such as one of a replay."""
    portraits = Portraits(viewer)
    portraits.look_at(known_scene(state, viewer))
    return Sketches(viewer).draw(portraits)


def preview(state: State, declarations: Mapping[str, Declaration], viewer: Viewer, out_of_turn: bool) -> Preview:
    """They are taken as a command with `approach` would take them. It raises `Refused`."""
    scene, names = known_scene(state, viewer), viewer.names(state.sheets())
    plans, texts, reach = {}, {}, []
    for name, given in declarations.items():
        creature, under_way = scene.creatures[name], is_under_way(state, name, viewer)
        queries.check_declaration(scene, creature, given)
        declaration = given if out_of_turn else board.approaching(scene, creature, given, under_way)
        plans[name] = _plan(scene, creature, declaration, viewer, names, in_steps=not out_of_turn)
        texts[name] = viewer.say(declaration_text(name, declaration, names))
        if len(declarations) == 1 and not out_of_turn:
            reach = board.within_reach(scene, creature, declaration, under_way)
    return Preview(plans, texts, runs(reach))


def _plan(
    scene: Scene, creature: Creature, declaration: Declaration, viewer: Viewer, names: Names, in_steps: bool = True
) -> Plan:
    seen = board.foresee(scene, creature, declaration, is_under_way(scene.state, creature.id, viewer))
    caught = [Caught(name, scene.creatures[name].sheet.side == creature.sheet.side) for name in seen.caught]
    # What is left of a declaration that has made its move does not say that the move came first.
    whole = creature.declaration if scene.state.phase == "steps" and creature.declaration else declaration
    timed = whole if whole.move_first and declaration.move is None else declaration
    step = queries.step_of(creature, timed) or (queries.MOVEMENT if declaration.move else None)
    step = step if in_steps and scene.initiative.simultaneous and not scene.state.is_at_rest else None

    def listed(creatures: Iterable[str]) -> Phrase:
        return Joined(map(names.creature, creatures))

    facts = (
        LAPSES[seen.lapse] if seen.lapse else None,  # First, as a phone may have no room for the last.
        Phrase("a way of {n} ft", n=seen.feet) if seen.way else None,
        Phrase("does not get all the way") if seen.beyond else None,
        Phrase("provokes: {names}", names=listed(seen.provokes)) if seen.provokes else None,
        Phrase("{n} ft to the target", n=seen.distance) if seen.distance else None,
        Phrase("catches: {names}", names=listed(seen.caught)) if seen.caught else None,
        Phrase("Step {number}: {name}", number=step, name=terms.STEPS[step]) if step else None,
    )
    return Plan(
        way=seen.way,
        beyond=seen.beyond,
        feet=seen.feet,
        provokes=seen.provokes,
        area=runs(seen.area),
        caught=tuple(caught),
        aimed=seen.aimed,
        moves_first=declaration.move_first,
        lapses=seen.lapse is not None,
        text=viewer.say(Joined(facts, " · ")),
    )


@lru_cache(maxsize=8)
def _terrain(ground: Board) -> tuple[tuple[Run, ...], tuple[Run, ...]]:
    return runs(ground.walls), runs(ground.rough)


def runs(squares: Iterable[Square]) -> tuple[Run, ...]:
    found: list[Run] = []
    for y, x in sorted({(y, x) for x, y in squares}):
        if found and found[-1][1] == y and found[-1][0] + found[-1][2] == x:
            found[-1] = found[-1][0], y, found[-1][2] + 1
        else:
            found.append((x, y, 1))
    return tuple(found)
