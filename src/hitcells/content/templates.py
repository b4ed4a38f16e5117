"""What a feature of one's own can start from: a blank of each kind, and the shapes that tables ask for most."""

from msgspec.structs import replace

from hitcells.engine.model import features as f
from hitcells.engine.model.dice import parse_dice as d
from hitcells.engine.model.homebrew import Homebrew
from hitcells.engine.model.names import HOUR
from hitcells.engine.model.sheet import Action
from hitcells.engine.model.when import When, Who

BLANKS = {
    "feat": Homebrew(),
    "spell": Homebrew(kind="spell", action=Action(kind="spell", cost="action", slot=1, range=(60, 60), max_targets=1)),
    "weapon": Homebrew(kind="weapon", action=Action(kind="melee", cost="action", damage=d("1d8"), type="slashing")),
    "condition": Homebrew(kind="condition"),
    "house_rule": Homebrew(kind="house_rule"),
}

_ALL_IN = When(tags=("melee", "weapon", "heavy"), named=True)
_PRONE = f.Apply(effect=f.Effect(condition="prone"))
_MARKED = f.Add(
    to=("damage_taken",), amount=d("1d6"), type="necrotic", when=When(tags=("attack",), other=Who(has=("source",)))
)


def _table(*rows: tuple[int, f.Do]) -> f.Chance:
    """Of a d6, from its highest row down."""
    (least, outcome), *rest = rows
    lower = (replace(_table(*rest), same=True),) if rest else ()
    return f.Chance(dice=d("1d6"), at_least=least, then=(outcome,), otherwise=lower)


_WOUNDS = _table(
    (6, f.Apply(effect=f.Effect(condition="stunned", until="turn_end"))),
    (4, f.Apply(effect=f.Effect(name="Limping", name_ru="Хромота", speed=-10, duration=HOUR))),
    (2, _PRONE),
)

# The Russian names are model-made.
TEMPLATES = {
    "trade": Homebrew(
        name="Accuracy traded for damage",
        name_ru="Точность в обмен на урон",
        rules=(
            f.Add(to=("attack",), amount=d("-5"), when=_ALL_IN),
            f.Add(to=("damage",), amount=d("10"), when=_ALL_IN),
        ),
    ),
    "die_on_a_hit": Homebrew(
        name="A die spent on a hit, with a save",
        name_ru="Кость при попадании, со спасброском",
        uses=4,
        per="short",
        rules=(
            f.On(
                moment="hits",
                when=When(tags=("weapon",)),
                price=f.Price(),
                unasked="no",
                do=(f.Hurt(dice=d("1d8")), f.Save(ability="str", fail=(_PRONE,))),
            ),
        ),
    ),
    "mark": Homebrew(
        name="A mark",
        name_ru="Метка",
        kind="spell",
        action=Action(
            kind="spell",
            cost="bonus",
            slot=1,
            range=(90, 90),
            max_targets=1,
            concentration=True,
            do=(f.Apply(effect=f.Effect(duration=HOUR, rules=(_MARKED,))),),
        ),
    ),
    "aura": Homebrew(
        name="An aura",
        name_ru="Аура",
        rules=(f.Add(to=("save",), amount=d("1"), aura=f.Aura(feet=10, whom="allies")),),
    ),
    "second_chance": Homebrew(
        name="A second chance",
        name_ru="Второй шанс",
        uses=3,
        rules=(
            f.On(
                moment="would_fail",
                when=When(any_tags=("attack", "save")),
                price=f.Price(),
                do=(f.Adjust(reroll=True),),
            ),
        ),
    ),
    "wounds": Homebrew(
        name="A table of wounds to roll on",
        name_ru="Таблица ран",
        kind="house_rule",
        rules=(f.On(moment="hits", when=When(tags=("critical",)), do=(_WOUNDS,)),),
    ),
}
