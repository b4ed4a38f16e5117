"""What one action of a creature at the table would do to another."""

from msgspec import Struct
from msgspec.structs import replace

from hitcells.analysis.exact.attack import attack_odds
from hitcells.engine.model.declarations import Act
from hitcells.engine.model.state import State
from hitcells.text.language import Phrase, Problem


class BlowOdds(Struct, frozen=True):
    """Chances from 0 to 1. Those from `exposed` on are of how the target is left."""

    hit: float  # That any of its attacks hits, or that the save fails.
    critical: float
    hp_lost: float  # On average.
    cells_lost: dict[int, float]  # Empty where there are no cells.
    exposed: float
    bloodied: float
    injured: float
    dying: float
    dead: float


def blow_odds(state: State, actor: str, act: Act, target: str) -> BlowOdds:
    for name in (actor, target):
        if name not in state.creatures:
            raise Problem(Phrase("You have no creature with the id {name}.", name=name))
    if act.use not in state.creatures[actor].sheet.actions:
        raise Problem(Phrase("This creature has no action “{name}”.", name=act.use))
    exact = attack_odds(replace(state, waiting=()), actor, act, target)
    return BlowOdds(
        hit=float(exact.hit),
        critical=float(exact.critical),
        hp_lost=float(sum(lost * chance for lost, chance in exact.hp_lost.items())),
        cells_lost={lost: float(chance) for lost, chance in exact.cells_lost.items()},
        exposed=float(exact.exposed),
        bloodied=float(exact.bloodied),
        injured=float(exact.injured),
        dying=float(exact.dying),
        dead=float(exact.dead),
    )
