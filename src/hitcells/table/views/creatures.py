"""A creature in full, and at a glance."""

from hashlib import blake2b
from typing import TypeVar, get_args

from msgspec.structs import asdict, replace

from hitcells.engine import queries
from hitcells.engine.model.creature import Creature
from hitcells.engine.model.declarations import Act, Declaration, Move
from hitcells.engine.model.names import Circumstance, RestKind
from hitcells.engine.model.sheet import PARTY, Sheet
from hitcells.engine.queries import MOVEMENT, Scene, choices
from hitcells.scenario import creature_result
from hitcells.table.newcomers import without_number
from hitcells.table.views.marks import marks, visible_marks, waking
from hitcells.table.views.objections import Objections, Objector
from hitcells.table.views.options import Menu, Offer
from hitcells.table.views.spending import spending
from hitcells.table.views.types import (
    CreatureView,
    DeclarationView,
    Glimpse,
    Supply,
)
from hitcells.table.views.viewer import Viewer
from hitcells.table.views.vitals import CellTrack, Health, Vitals
from hitcells.table.views.wording import declaration_text, form_name
from hitcells.text import terms

_Act = TypeVar("_Act", bound=Act)


_HEALTH: dict[terms.Term, Health] = {terms.HEALTH_WORDS[key]: key for key in get_args(Health)}


class Portraits:
    """Draws creatures for one viewer. A command changes few of them, so the others' pictures are used again."""

    def __init__(self, viewer: Viewer) -> None:
        self._viewer = viewer
        self._sheets: dict[str, Sheet] | None = None
        self._setting: object = None
        self._ground: object = None
        self._bearings: dict[str, object] = {}
        self._offered: dict[str, tuple[object, Offer]] = {}
        self._drawn: dict[str, tuple[object, CreatureView]] = {}
        self._glimpsed: dict[str, tuple[Creature, Glimpse]] = {}
        self._toggled: dict[str, tuple[object, list[Circumstance]]] = {}

    def look_at(self, scene: Scene) -> None:
        state, sheets = scene.state, scene.state.sheets()
        ground = (sheets, state.rules, state.fighting, state.board)
        setting = (ground, state.round, state.phase, state.clock)
        self.names = self._viewer.names(sheets)
        if sheets != self._sheets:
            self._sheets, self._menu, self._toggled = sheets, Menu(self._viewer, self.names), {}
        if ground != self._ground:
            self._ground, self._bearings, self._offered = ground, {}, {}
            self._objector = Objector(self._viewer, self.names.unseen, self._menu.why_not)
        if setting != self._setting:
            self._drawn, self._glimpsed = {}, {}
        self.scene, self._setting = scene, setting
        self._with_party = all(sheets[own].side == PARTY for own in self._viewer.own or () if own in sheets)
        self._take_bearings()

    def _take_bearings(self) -> None:
        """Each one's own, with those of its effects' sources and its auras' owners. If unchanged, the same object."""
        scene = self.scene
        own = {name: choices.bearing(scene, creature) for name, creature in scene.creatures.items()}
        now = {
            name: [own[name], *(own.get(on.source or "") for on in it.effects)] for name, it in scene.creatures.items()
        }
        for owner in scene.creatures.values():
            for other in choices.in_auras(scene, owner):
                now[other.id].append(own[owner.id])
        self._bearings = {name: old if (old := self._bearings.get(name)) == new else new for name, new in now.items()}

    def in_full(self, creature: Creature) -> CreatureView:
        # These depend on others too.
        repeated = queries.as_last_round(self.scene, creature)
        objections = self._objector.of(self.scene, creature, self._bearings)
        beside = queries.engaged(self.scene, creature)
        sitting = creature, self._bearings[creature.id], beside, repeated, objections
        drawn = self._drawn.get(creature.id)
        if drawn is None or drawn[0] != sitting:
            drawn = self._drawn[creature.id] = sitting, self._draw(creature, repeated, objections)
        return drawn[1]

    def _offer(self, creature: Creature, objections: Objections) -> Offer:
        """Most of a picture's work, which outlasts declarations and rounds."""
        known = self._offered.get(creature.id)
        key = self._bearings[creature.id], objections, choices.is_crowded(self.scene, creature)
        if known is None or known[0] != key:
            known = self._offered[creature.id] = key, self._menu.options(self.scene, creature, objections)
        return known[1]

    def toggles(self, creature: Creature) -> list[Circumstance]:
        known, key = self._toggled.get(creature.id), (creature.effects, creature.circumstances, creature.engaged)
        if known is None or known[0] != key:
            known = self._toggled[creature.id] = key, queries.toggles(self.scene, creature)
        return known[1]

    def at_a_glance(self, creature: Creature) -> Glimpse:
        glimpsed = self._glimpsed.get(creature.id)
        if glimpsed is None or glimpsed[0] != creature:
            glimpsed = self._glimpsed[creature.id] = creature, self._glimpse(creature)
        return glimpsed[1]

    def up_close(self, creature: Creature) -> Glimpse:
        """With all that its owner knows of its health."""
        scene = self.scene
        vitals = Vitals(creature.hp, queries.max_hp(scene, creature), creature.temp_hp, _track(scene, creature))
        return replace(
            self.at_a_glance(creature), vitals=vitals, marks=marks(scene, creature, self._viewer, self.names)
        )

    def _glimpse(self, creature: Creature) -> Glimpse:
        scene, viewer = self.scene, self._viewer
        bloodied = queries.is_bloodied(scene, creature)
        most = queries.max_hp(scene, creature)
        word = terms.health_word(creature.status, creature.hp, most, bloodied)
        name = viewer.say(self.names.creature(creature.id))
        visible = visible_marks(scene, creature, viewer)
        # The numbers of one who is down could tell how its death saves are going.
        is_hero = creature.sheet.side == PARTY and not creature.sheet.dies_at_zero
        shared = is_hero and self._with_party and creature.status == "up"
        vitals = Vitals(creature.hp, most, creature.temp_hp, _track(scene, creature)) if shared else None
        side, maimable = creature.sheet.side, choices.can_be_maimed(scene, creature)
        return Glimpse(creature.id, name, side, _HEALTH[word], viewer.say(word), vitals, visible, maimable)

    def _draw(self, creature: Creature, repeated: Declaration | None, objections: Objections) -> CreatureView:
        scene, sheet = self.scene, creature.sheet
        options, add_ons, extras = self._offer(creature, objections)
        return CreatureView(
            **asdict(creature_result(scene, creature)),
            id=creature.id,
            name=self._viewer.say(self.names.creature(creature.id)),
            side=sheet.side,
            group=_group(creature),
            owner=creature.owner if self._in_sight(creature.owner) else None,
            form_name=self._viewer.say(form_name(creature.shape.form) if creature.shape else None),
            ac=queries.armour_class(scene, creature),
            hit_die=sheet.hit_die,
            track=_track(scene, creature),
            marks=marks(scene, creature, self._viewer, self.names),
            wakes=self._viewer.say(waking(scene, creature)),
            dice=sheet.dice,
            reactions=sheet.reactions,
            warm_clothes=sheet.warm_clothes,
            sheltered=sheet.sheltered,
            slots={level: Supply(left, sheet.slots[level]) for level, left in queries.slots_left(creature).items()},
            potions=creature.potions,
            legendary_actions=_supply(sheet.legendary_actions, creature.legendary_actions_spent),
            legendary_resistance=_supply(
                sheet.legendary_resistance, creature.uses_spent.get("legendary_resistance", 0)
            ),
            spendable_hit_dice={kind: queries.hit_dice_to_spend(scene, creature, kind) for kind in get_args(RestKind)},
            lessons=queries.lessons_in_a_row(scene, creature),
            dwarf=queries.is_dwarf(creature),
            initiative=creature.initiative,
            surprised=creature.surprised,
            acted=creature.acted,
            reacted=creature.reacted,
            can_react=queries.can_react(scene, creature),
            can_declare=queries.can_declare(scene, creature),
            declaration=self._declaration(creature, creature.declaration),
            last_declaration=self._declaration(creature, repeated),
            readied=creature.readied and self._without_unseen(creature.readied),
            options=options,
            add_ons=add_ons,
            extras=extras,
            pools=self._menu.pools(creature),
            maimable=choices.can_be_maimed(scene, creature),
            provokes=self._provoked(creature),
        )

    def _provoked(self, creature: Creature) -> tuple[str, ...]:
        if creature.place is not None:  # The board sees to those who are on it.
            return self._seen(tuple(name for name in creature.engaged if not self.scene.creatures[name].place))
        if self._viewer.is_gm:
            return tuple(foe.id for foe in queries.provoked_by(self.scene, creature))
        # Whether a foe still has its reaction is not a player's to know.
        engaged = queries.engaged(self.scene, creature)
        return self._seen(tuple(other.id for other in engaged if other.sheet.side != creature.sheet.side))

    def _declaration(self, creature: Creature, declared: Declaration | None) -> DeclarationView | None:
        if declared is None:
            return None
        move = declared.move and self._move_in_sight(declared.move)
        bonus = declared.bonus and self._without_unseen(declared.bonus)
        second = declared.second and self._without_unseen(declared.second)
        shown = replace(self._without_unseen(declared), move=move, bonus=bonus, second=second)
        steps = {queries.step_of(creature, declared), MOVEMENT if move or declared.move_first else None}
        # To a player, one who has left and one who is hidden must look alike.
        told = replace(declared, move=move) if self._viewer.is_gm else shown
        text = self._viewer.say(declaration_text(creature.id, told, self.names))
        spends = self._viewer.say(spending(creature, declared, self.names))
        return DeclarationView(shown, text, tuple(sorted(step for step in steps if step)), spends)

    def _move_in_sight(self, move: Move) -> Move:
        toward, away = (name if self._in_sight(name) else None for name in (move.toward, move.away))
        return replace(move, provokes=self._seen(move.provokes), toward=toward, away=away)

    def _without_unseen(self, act: _Act) -> _Act:
        target = act.target if self._in_sight(act.target) else None
        return replace(act, target=target, targets=self._seen(act.targets))

    def _seen(self, creatures: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(creature for creature in creatures if self._in_sight(creature))

    def _in_sight(self, creature: str | None) -> bool:
        """A declaration goes back as it is shown, so it must name nobody who is hidden or has been removed."""
        return creature in self.scene.creatures and creature not in self.names.unseen


def _track(scene: Scene, creature: Creature) -> CellTrack | None:
    held, sheet = tuple(queries.cell_contents(scene, creature)), creature.sheet
    if not held:
        return None
    return CellTrack(
        sheet.hit_die, held, queries.death_cells(sheet), queries.death_two_line(sheet), creature.rallied_cell
    )


def _group(creature: Creature) -> str:
    sheet = creature.sheet
    kind = "/".join((sheet.side, creature.owner or "", without_number(sheet.name or creature.id), *sheet.actions))
    return blake2b(kind.encode(errors="replace"), digest_size=6).hexdigest()


def _supply(total: int, spent: int) -> Supply | None:
    return Supply(max(0, total - spent), total) if total else None
