"""What a bot knows when it chooses. Nobody's declaration is in it: the engine gets them only when all have chosen."""

from collections.abc import Callable
from operator import itemgetter

from msgspec import Struct
from msgspec.structs import astuple, replace

from hitcells.analysis.bots import thrift, worth
from hitcells.analysis.bots.field import Field, Route
from hitcells.analysis.bots.guise import Guise
from hitcells.analysis.bots.hand import Choices, Hand, Parting
from hitcells.analysis.bots.keeping import keep
from hitcells.analysis.bots.memory import Memory
from hitcells.analysis.bots.menu import Menu, goes_by_sheets
from hitcells.analysis.bots.ploy import Ploy
from hitcells.analysis.bots.pricing import Toll
from hitcells.analysis.bots.repertoire import Repertoire
from hitcells.analysis.bots.side import Side
from hitcells.analysis.bots.stance import OnTheBoard, OnTheLine, Stance
from hitcells.engine import queries
from hitcells.engine.model.assigning import often_assigned
from hitcells.engine.model.board import SQUARE_FEET
from hitcells.engine.model.creature import Creature
from hitcells.engine.model.declarations import Act, Declaration
from hitcells.engine.model.names import CreatureId
from hitcells.engine.queries import Scene, foresight, terrain

BLOWS_BORNE = 4.0  # Before concentration breaks.

by_gain = itemgetter(0)


class Ground(Struct, frozen=True):
    """What all the bots of one fight share."""

    scene: Scene
    sides: dict[str, Side]
    memory: Memory
    field: Field | None  # None on a board, or if everyone is in reach.
    random: Callable[[], float]

    def view(self, me: Creature, side: Side, guise: Guise) -> "View":
        hand = self.memory.hand(me, side.kept_by(me, guise.kind))
        return self.view_with(me, side, guise, hand, side.foes_of(me, guise.kind, self.random))

    def view_with(self, me: Creature, side: Side, guise: Guise, hand: Hand, foes: list[Creature]) -> "View":
        is_hampered = me.acted or me.acted_bonus or guise.kind.is_wayward or is_under_a_ban(self.scene, me)
        view = View(self, self.scene, self.memory, me, side, guise, guise.kind, hand, foes, is_hampered)
        if self.field is not None or me.place is not None or guise.is_prone:
            view.find_its_feet()
        return view

    def pushes(self, creature: Creature) -> bool:
        """Whether it fights on when Bloodied."""
        return self.sides[creature.sheet.side].pushes or self.memory.of(creature).is_mindless


class Pick(Struct, gc=False):
    """Something that a bot might do."""

    worth: float
    act: Act
    ploy: Ploy | None = None
    route: Route | None = None
    damage: float = 0.0  # That it expects to deal, for each entry of the targets.
    is_plain: bool = False  # It is worth just what the sheets say.
    caught: tuple[CreatureId, ...] = ()  # By an area on the board.


class Spot(Struct, frozen=True, gc=False):
    """How to get a target in range."""

    distance: int | None = None
    route: Route | None = None


HERE = Spot()


class Need(Struct, frozen=True):
    """Of an ally, for healing."""

    ally: Creature
    missing: int
    too_little: int  # So many HP do not help it.
    bonus: float  # What its return to the fight is worth.


@often_assigned
class View(Struct, eq=False, gc=False):
    ground: Ground
    scene: Scene
    memory: Memory
    me: Creature
    side: Side
    guise: Guise
    mine: Repertoire
    hand: Hand
    foes: list[Creature]  # Those who still fight, in the order in which it would attack them.
    is_hampered: bool  # Its hand may hold what it cannot do just now.

    stance: Stance | None = None
    board: OnTheBoard | None = None
    stands_up: bool = False
    speed: int = 0
    feet: int = 0  # That it has yet to walk.

    beside_it: Pick | None = None  # What else is in the turn.
    has_looked_further: bool = False  # Than the first of its foes.
    has_weighed_pledges: bool = False
    known_rounds: float = 0.0
    known_needs: list[Need] | None = None

    def find_its_feet(self) -> None:
        me, field = self.me, self.ground.field
        if field is not None:
            self.stance = OnTheLine(field, me)
        elif (body := terrain.body_of(me)) and (placed := [foe for foe in self.foes if foe.place]):
            # It sees to those who are on the board first. With none there, there is nothing to measure.
            self.stance = self.board = OnTheBoard(self.scene, me, self.side, body)
            self.foes = placed
        self.speed = queries.speed(self.scene, me)
        self.stands_up = self.guise.is_prone and self.speed > 0 and not self.scene.health.is_bloodied(me)
        self.feet = self.speed // 2 if self.stands_up else self.speed

    def settle_on(self, pick: Pick) -> None:
        """Whatever else it does in this turn, it does from there."""
        if pick.route is not None:
            self.feet = 0
            if pick.route.first and self.stance is not None:
                self.stance.settle(pick.route)

    def may(self, ploy: Ploy, act: Act) -> bool:
        """What its hand cannot know, the fight itself is asked."""
        if not (self.is_hampered or ploy.is_fickle):
            return True
        scene, me = self.scene, self.me
        if (ploy.is_fickle or is_under_a_ban(scene, me)) and self._is_barred(ploy, act):
            return False
        return not ((me.acted or me.acted_bonus or self.mine.is_wayward) and self._is_beyond_its_turn(ploy, act))

    def _is_barred(self, ploy: Ploy, act: Act) -> bool:
        """An action that only takes another is barred with it."""
        scene, me = self.scene, self.me
        if queries.hindrance(scene, me, act):
            return True
        piece = ploy.pieces[0][0]
        if ploy.activity.parts or act.target is None:
            return False
        if piece is not ploy.activity and queries.hindrance(scene, me, Act(use=piece.id)):
            return True
        return queries.objection_to(scene, me, piece, scene.creatures[act.target]) is not None

    def _is_beyond_its_turn(self, ploy: Ploy, act: Act) -> bool:
        if ploy.cost not in ("action", "bonus"):
            return False
        in_turn = not self.scene.initiative.simultaneous
        return any(foresight.faults(self.scene, self.me, _declared(ploy, act, None), in_turn))

    def part(self, choices: Choices, other: Pick) -> Parting:
        """Which of these fit into one turn with it."""
        key = other.ploy or other.act.do, self.hand.has_both
        return choices.partings.get(key) or keep(choices.partings, key, self._part(choices, other), few=True)

    def _part(self, choices: Choices, other: Pick) -> Parting:
        first = other.ploy
        scene, me = self.hand.stand_in()
        beside = Act(do=other.act.do, kind=other.act.kind) if first is None else first.act
        fitting: set[Ploy] = set()
        for ploy in choices.ploys:
            key = ploy.name, ploy.way, (first.name, first.way) if first else other.act.do, self.hand.has_both
            if (fits := self.mine.fits.get(key)) is None:
                fits = not any(foresight.faults(scene, me, _declared(ploy, ploy.act, beside), False))
                self.mine.fits[key] = fits
            if fits and not (first is not None and first.concentrates and ploy.concentrates):
                fitting.add(ploy)
        return self.hand.part(choices, fitting)

    def menu(self, choices: Choices) -> Menu:
        side, memory = self.side, self.memory
        foes, first = (side.facing or side.face()).kinds, memory.guise(self.foes[0])
        key = choices, foes, self.guise, first, self.stance is None
        if (menu := memory.menus.get(key)) is None:
            menu = keep(memory.menus, key, Menu(choices, foes, self.guise, first, self.stance is not None))
        return menu

    def can_spare(self, supply: str, number: int = 1) -> bool:
        return thrift.can_spare(self.me, self.side.kept_by(self.me, self.mine), supply, number)

    def affords(self, ploy: Ploy) -> bool:
        if ploy.takes_slot:
            return any(level >= ploy.takes_slot for level in self.hand.means.spare_slots)
        return not ploy.price or self.can_spare(ploy.supply, ploy.activity.price.uses)

    def against(self, ploy: Ploy, foe: Creature, theirs: Guise) -> Toll:
        """From the two sheets, unless something that has happened in this fight bears on it."""
        if goes_by_sheets(ploy, self.guise, theirs):
            return ploy.tolls.get(theirs.kind) or self.mine.against(ploy, theirs.kind)
        if ploy.is_fickle:
            return ploy.appraise(self.scene, self.me, foe)
        return self.memory.toll(ploy, self.me.id, self.guise, foe.id, theirs)

    def toll(self, ploy: Ploy, foe: Creature) -> Toll:
        return self.against(ploy, foe, self.memory.guise(foe))

    def threat(self, creature: Creature) -> float:
        return self.memory.of(creature).threat

    def missing(self, creature: Creature) -> int:
        guise = self.memory.guise(creature)
        is_resized = guise.is_resized or creature.exhaustion
        return (queries.max_hp(self.scene, creature) if is_resized else guise.kind.full_hp) - creature.hp

    def needs(self) -> list[Need]:
        """Of those within its care who are about to drop out of the fight, or could come back into it."""
        if self.known_needs is None:
            side, for_others, needs = self.side, self.hand.heals_others, []
            for ally in side.standing.values() if for_others else [self.me]:
                if ally.hp + ally.temp_hp <= side.kinds[ally.id].danger and not (ally.owner or ally.id in side.tended):
                    needs.append(Need(ally, self.missing(ally), 0, 0.0))
            for ally in side.out.values() if for_others else []:
                if ally.status == ("up" if self.scene.health.has_cells else "stable") and ally.id not in side.tended:
                    kind = side.kinds[ally.id]
                    bonus = kind.threat * self.rounds_ahead() / 2
                    needs.append(Need(ally, self.missing(ally), max(0, kind.line - ally.hp), bonus))
            self.known_needs = needs
        return self.known_needs

    def spot(self, target: Creature, within: int, may_move: bool = True) -> Spot | None:
        """None if it cannot get so near in this turn."""
        if (stance := self.stance) is None or target is self.me:
            return HERE
        gap = stance.gap(target)
        if gap <= within and stance.sees(target):
            return Spot(gap)
        if not may_move or gap > within + self.feet:
            return None
        route = Route(target.id, within, self.feet, True)
        distance = stance.gap(target, route)
        return Spot(distance, route) if distance <= within and stance.sees(target, route) else None

    def gap(self, other: Creature) -> int:
        return self.stance.gap(other) if self.stance else 0

    def reaches(self, other: Creature, within: int, after: Route | None = None) -> bool:
        stance = self.stance
        return stance is None or (stance.gap(other, after) <= within and stance.sees(other, after))

    def beside(self) -> list[Creature]:
        if self.board:
            return [foe for foe in self.foes if self.reaches(foe, SQUARE_FEET)]
        return [foe for foe in self.foes if foe.id in self.me.engaged]

    def provoked(self, route: Route | None) -> list[Creature]:
        """The enemies whose reach the route leaves."""
        if route is None or (stance := self.stance) is None:
            return []
        reaches = [(foe, self.memory.of(foe).reach) for foe in self.side.foes.values()]
        return [foe for foe, reach in reaches if reach and stance.leaves(route, foe, reach)]

    def danger_of(self, route: Route | None) -> float:
        """The damage that it should expect from opportunity attacks on the way."""
        if route is None:
            return 0.0
        able = [self.memory.of(foe) for foe in self.provoked(route) if queries.can_react(self.scene, foe)]
        return sum([foe.threat / max(1, foe.attacks) for foe in able], 0.0) * (1 + self.scene.rules.exposure)

    def rounds_ahead(self) -> float:
        """How long the fight should last."""
        if not self.known_rounds:
            side, hp = self.side, 0
            for foe in side.foes.values():
                hp += foe.hp
            work = max(hp - (side.facing or side.face()).line, hp // 4)
            self.known_rounds = min(work / max((side.own or side.muster()).threat, 1.0), worth.MOST_ROUNDS_AHEAD)
        return self.known_rounds

    def rounds_for(self, ploy: Ploy) -> float:
        """How long it would serve. One who is beset does not concentrate for long."""
        rounds = self.rounds_ahead()
        if ploy.concentrates and (self.me.engaged or self.board):
            blows = 0
            for foe in self.beside():
                blows += self.memory.of(foe).attacks
            return min(rounds, BLOWS_BORNE / (1 + blows))
        return rounds

    def pressure(self) -> float:
        """The damage that each of its side should expect in a round."""
        side = self.side
        return (side.facing or side.face()).threat / (len(side.standing) or 1)


def staying_power(creature: Creature, kind: Repertoire) -> int:
    """The damage that takes it out of the fight."""
    hp = creature.hp
    if hp > kind.line:
        return creature.temp_hp + hp - kind.line
    return creature.temp_hp + (hp if creature.rallied_cell is None else min(hp, creature.sheet.hit_die))


def total(gains: list[tuple[float, Creature]]) -> float:
    found = 0.0
    for gain, _ in gains:
        found += gain
    return found


def names_of(creatures: list[Creature]) -> tuple[CreatureId, ...]:
    names: tuple[CreatureId, ...] = ()
    for each in creatures:
        names += (each.id,)
    return names


def is_under_a_ban(scene: Scene, creature: Creature) -> bool:
    """Whether some rule may forbid it some action."""
    return "no acting" in scene.bears[creature.id]


def _declared(ploy: Ploy, act: Act, other: Act | None) -> Declaration:
    if ploy.cost == "action":
        return Declaration(*astuple(act), bonus=other)
    main = Declaration(*astuple(other or Act()))
    return replace(main, second=act) if ploy.way == "second" else replace(main, bonus=act)
