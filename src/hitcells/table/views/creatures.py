"""A creature in full, and at a glance."""

from collections.abc import Container
from hashlib import blake2b
from typing import TypeVar, get_args

from msgspec.structs import asdict, replace

from hitcells.engine import queries
from hitcells.engine.model.creature import Creature
from hitcells.engine.model.declarations import Act, Declaration, Move, without_action
from hitcells.engine.model.names import RestKind
from hitcells.engine.model.questions import Cause
from hitcells.engine.model.sheet import PARTY
from hitcells.engine.queries import MOVEMENT, Scene, choices
from hitcells.scenario import creature_result
from hitcells.table.newcomers import without_number
from hitcells.table.views.glimpses import glimpse, track, vitals
from hitcells.table.views.kept import Kept
from hitcells.table.views.marks import marks, wakes_in, waking
from hitcells.table.views.options import Menu, Offer
from hitcells.table.views.spending import spending
from hitcells.table.views.types import CreatureView, DeclarationView, Glimpse, GmCreatureView, Supply
from hitcells.table.views.viewer import Viewer
from hitcells.table.views.wording import declaration_text, form_name

_Act = TypeVar("_Act", bound=Act)
_RESTS: tuple[RestKind, ...] = get_args(RestKind)


class Studio:
    """What a campaign's viewers share, in one language."""

    def __init__(self) -> None:
        self.menus: Kept[Menu] = Kept()
        self.offers: Kept[Offer] = Kept()
        self.glimpses: dict[bool, Kept[Glimpse]] = {True: Kept(), False: Kept()}  # For the party, and for others.

    def keep_only(self, creatures: Container[str]) -> None:
        self.menus.keep_only(creatures)
        self.offers.keep_only(creatures)
        for kept in self.glimpses.values():
            kept.keep_only(creatures)


class Portraits:
    """Draws creatures for one viewer."""

    def __init__(self, viewer: Viewer, studio: Studio | None = None) -> None:
        self.viewer = viewer
        self._studio = studio or Studio()
        self._ground: object = None

    def look_at(self, scene: Scene) -> None:
        state, sheets = scene.state, scene.state.sheets()
        if (ground := (sheets, state.rules, state.board)) != self._ground:
            self._ground, self.names = ground, self.viewer.names(sheets)
            self._with_party = all(sheets[own].side == PARTY for own in self.viewer.own or () if own in sheets)
            self._likenesses: Kept[CreatureView] = Kept()
            self._cards: Kept[CreatureView] = Kept()
            self._studio.keep_only(sheets)
        dead = [each.id for each in state.creatures.values() if each.status == "dead"]
        self.scene, self._moment = scene, (state.fighting, state.round, state.phase, state.clock, dead)
        self._bearings: dict[str, object] = {}

    def in_full(self, creature: Creature) -> CreatureView:
        """A `GmCreatureView` for the GM, but for what `gm_view` adds."""
        beside = [] if creature.status == "dead" else queries.engaged(self.scene, creature)
        bearings = [self._bearing(each) for each in (creature, *beside)]

        def draw() -> CreatureView:
            given = bearings, creature.hp, creature.temp_hp, creature.place, creature.engaged
            likeness = self._likenesses.get(creature.id, given, lambda: self._likeness(creature, beside))
            return self._just_now(creature, likeness)

        return self._cards.get(creature.id, (creature, self._moment, bearings), draw)

    def at_a_glance(self, creature: Creature) -> Glimpse:
        return self._studio.glimpses[self._with_party].get(
            creature.id,
            (creature, self.scene.rules),
            lambda: glimpse(self.scene, creature, self.viewer, self.names, self._with_party),
        )

    def up_close(self, creature: Creature) -> Glimpse:
        """With all that its owner knows of its health."""
        known = marks(self.scene, creature, self.viewer, self.names)
        return replace(self.at_a_glance(creature), vitals=vitals(self.scene, creature), marks=known)

    def _menu(self, creature: Creature) -> Menu:
        return self._studio.menus.get(creature.id, creature.sheet, lambda: Menu(creature.sheet, self.viewer.language))

    def _offer(self, creature: Creature) -> Offer:
        """It is the same for all who know the same of those whose rules the creature bears."""
        scene, names = self.scene, self.names
        unknown = [held.owner in names.unseen for held in choices.lent_rules(scene, creature)]
        given = self._bearing(creature), self._ground, unknown
        return self._studio.offers.get(creature.id, given, lambda: self._menu(creature).offer(scene, creature, names))

    def _bearing(self, creature: Creature) -> object:
        if creature.id not in self._bearings:
            self._bearings[creature.id] = choices.bearing(self.scene, creature, self._menu(creature).terms)
        return self._bearings[creature.id]

    def _just_now(self, creature: Creature, likeness: CreatureView) -> CreatureView:
        scene = self.scene
        return replace(
            likeness,
            marks=likeness.marks and marks(scene, creature, self.viewer, self.names),
            wakes=self.viewer.say(waking(scene, creature)),
            wakes_in=wakes_in(scene, creature),
            spendable_hit_dice={kind: queries.hit_dice_to_spend(scene, creature, kind) for kind in _RESTS},
            lessons=queries.lessons_in_a_row(scene, creature),
            acted=creature.acted,
            can_declare=queries.can_declare(scene, creature),
            declaration=self._declaration(creature, creature.declaration),
            last_declaration=self._declaration(creature, queries.as_last_round(scene, creature)),
        )

    def _likeness(self, creature: Creature, beside: list[Creature]) -> CreatureView:
        """All that outlasts declarations and rounds. What does not is blank here, and drawn in `_just_now`."""
        scene, sheet, offer = self.scene, creature.sheet, self._offer(creature)
        view = CreatureView(
            **asdict(creature_result(scene, creature)),
            id=creature.id,
            name=self.viewer.say(self.names.creature(creature.id)),
            side=sheet.side,
            group=_group(creature),
            owner=creature.owner if self._in_sight(creature.owner) else None,
            form_name=self.viewer.say(form_name(creature.shape.form) if creature.shape else None),
            ac=queries.armour_class(scene, creature),
            hit_die=sheet.hit_die,
            track=track(scene, creature),
            marks=marks(scene, creature, self.viewer, self.names),
            wakes="",
            wakes_in=None,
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
            spendable_hit_dice={},
            lessons=0,
            dwarf=queries.is_dwarf(creature),
            initiative=creature.initiative,
            surprised=creature.surprised,
            acted=False,
            reacted=creature.reacted,
            can_react=queries.can_react(scene, creature),
            can_declare=False,
            declaration=None,
            last_declaration=None,
            readied=creature.readied and self._without_unseen(creature.readied),
            options=offer.options,
            add_ons=offer.add_ons,
            extras=offer.extras,
            pools=offer.pools,
            crowded=self.viewer.is_gm and choices.is_crowded(scene, creature),
            maimable=choices.can_be_maimed(scene, creature),
            provokes=self._provoked(creature, beside),
        )
        if not self.viewer.is_gm:
            return view
        auras = (Cause(held.owner or creature.id, held.feature) for held in choices.auras(creature))
        return GmCreatureView(
            **asdict(view),
            due=False,
            hidden=sheet.hidden,
            notes=sheet.notes,
            odds=None,
            toggles=offer.toggles,
            engaged=tuple(each.id for each in beside if each.id in creature.engaged or each.sheet.side != sheet.side),
            auras=tuple(dict.fromkeys(self.viewer.say(self.names.why(cause)) for cause in auras)),
            in_aura=(),
        )

    def _provoked(self, creature: Creature, beside: list[Creature]) -> tuple[str, ...]:
        if creature.place is not None:  # The board sees to those who are on it.
            return self._seen(tuple(name for name in creature.engaged if not self.scene.creatures[name].place))
        if self.viewer.is_gm:
            return tuple(foe.id for foe in queries.provoked_by(self.scene, creature))
        # Whether a foe still has its reaction is not a player's to know.
        return self._seen(tuple(other.id for other in beside if other.sheet.side != creature.sheet.side))

    def _declaration(self, creature: Creature, declared: Declaration | None) -> DeclarationView | None:
        if declared is None:
            return None
        move = declared.move and self._move_in_sight(declared.move)
        bonus = declared.bonus and self._without_unseen(declared.bonus)
        second = declared.second and self._without_unseen(declared.second)
        shown = replace(self._without_unseen(declared), move=move, bonus=bonus, second=second)
        steps = {queries.step_of(creature, declared), MOVEMENT if move or declared.move_first else None}
        # To a player, one who has left and one who is hidden must look alike.
        told = replace(declared, move=move) if self.viewer.is_gm else shown
        text = self.viewer.say(declaration_text(creature.id, told, self.names))
        spends = self.viewer.say(spending(creature, declared, self.names))
        return DeclarationView(
            shown, text, tuple(sorted(step for step in steps if step)), spends, _rest(declared, shown)
        )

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


def _rest(declared: Declaration, shown: Declaration) -> Declaration | None:
    def kept(whole: Act | None, act: Act | None) -> Act | None:
        return None if whole and act and whole.named and not act.named and act.at is None else act

    rest = shown if kept(declared, shown) else without_action(shown)
    rest = replace(rest, bonus=kept(declared.bonus, shown.bonus), second=kept(declared.second, shown.second))
    return None if rest == shown else rest


def _group(creature: Creature) -> str:
    sheet = creature.sheet
    kind = "/".join((sheet.side, creature.owner or "", without_number(sheet.name or creature.id), *sheet.actions))
    return blake2b(kind.encode(errors="replace"), digest_size=6).hexdigest()


def _supply(total: int, spent: int) -> Supply | None:
    return Supply(max(0, total - spent), total) if total else None
