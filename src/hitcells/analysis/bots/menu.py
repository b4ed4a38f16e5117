"""What a bot's attacks are worth, given how it and the first of its enemies look."""

from hitcells.analysis.bots.guise import Guise
from hitcells.analysis.bots.hand import Attack, Choices, Kinds, most_gain
from hitcells.analysis.bots.ploy import Ploy
from hitcells.analysis.bots.pricing import NOTHING, Toll
from hitcells.analysis.bots.repertoire import Repertoire


class Blow:
    """A ploy at one enemy, with what their effects make of it. Only the enemy's hit points are left to weigh."""

    def __init__(self, ploy: Ploy, toll: Toll, mine: Guise, theirs: Guise) -> None:
        self.ploy, self.kind = ploy, theirs.kind
        self.damage, self.turns = toll.damage * (2 if theirs.is_exposed and ploy.rolls else 1), toll.turns
        self.footing = _footing(mine.aim + (theirs.far if ploy.shoots else theirs.near)) if ploy.rolls else 1.0
        self.most = most_gain(ploy, self.damage, self.turns, theirs.kind) * self.footing - ploy.price


class Menu:
    """Some choices, for one who looks thus, against enemies of whom the first looks so.

    Where distance is no object, most of them can only be `blows` at the first, which are priced once and for all.
    """

    def __init__(self, choices: Choices, foes: Kinds, mine: Guise, first: Guise, is_measured: bool) -> None:
        self.lift = lift(mine, first)
        self.blows: list[Blow] = []  # The most promising first.
        self.before: list[Attack] = []  # The others that promise more than any of those,
        self.after: list[Attack] = []  # and the rest.
        for line in choices.attacks(foes):
            ploy = line.ploy
            is_blow = not is_measured and _is_a_blow(ploy, mine.kind) and goes_by_sheets(ploy, mine, first)
            if is_blow and (toll := mine.kind.against(ploy, first.kind)) is not NOTHING:
                self.blows.append(Blow(ploy, toll, mine, first))
            else:
                (self.after if self.blows or _has_a_pair(ploy, mine.kind) else self.before).append(line)
        self.blows.sort(key=lambda blow: -blow.most)


def goes_by_sheets(ploy: Ploy, mine: Guise, theirs: Guise) -> bool:
    """Whether nothing that has happened to the two in this fight bears on it."""
    if ploy.is_fickle or (theirs.names and not ploy.asks_of_target.isdisjoint(theirs.names)):
        return False
    return not mine.names or ploy.asks_of_taker.isdisjoint(mine.names)


def lift(mine: Guise, theirs: Guise) -> float:
    """At the most, how much more than usual an attack is worth."""
    return max(1.0, _footing(mine.aim + max(theirs.near, theirs.far))) * (2 if theirs.is_exposed else 1)


def _footing(sway: float) -> float:
    return min(max(1 + sway, 0.5), 2.0)


def _is_a_blow(ploy: Ploy, kind: Repertoire) -> bool:
    """Whether it goes to the first enemy whom it can harm, and is worth only what it does there."""
    is_choosy = ploy.hinders or ploy.lulls or ploy.is_an_aura
    return not (ploy.catches > 1 or ploy.bursts or is_choosy or _has_a_pair(ploy, kind))


def _has_a_pair(ploy: Ploy, kind: Repertoire) -> bool:
    """It is then worth more than its pick says, and so must be weighed last."""
    return len(kind.light) > 1 and ploy in kind.light
