"""The bard, and the College of Lore."""

from msgspec.structs import replace

from hitcells.content.classes.draft import CharacterClass, Draft, Entry, Made, Subclass
from hitcells.content.classes.shapes import (
    act,
    dice,
    half_trained,
    on_self,
    refill,
    runs,
)
from hitcells.engine.model import features as f
from hitcells.engine.model.dice import Dice
from hitcells.engine.model.names import (
    MINUTE,
)
from hitcells.engine.model.when import When, Who

_INSPIRATION = "bardic_inspiration"


def _die(c: Draft) -> Dice:
    return dice(1, 6 + 2 * c.steps(5, 10, 15))


def _bardic_inspiration(c: Draft) -> Made:
    die = _die(c)
    return act(
        "bonus",
        range=(60, 60),
        max_targets=1,
        when=When(other=Who(lacks=("itself", "deafened"))),
        effects=(f.Effect(attack_bonus=die, save_bonus=die, check_bonus=die, once=True, duration=10 * MINUTE),),
        uses=max(1, c.modifier("cha")),
        per="short" if c.level >= 5 else "long",
    )


def _song_of_rest(c: Draft) -> Made:
    more = f.Heal(dice=dice(1, 6 + 2 * c.steps(9, 13, 17)))
    return runs(f.On(moment="rests", when=When(tags=("hit_dice",)), aura=f.Aura(feet=30, whom="allies"), do=(more,)))


def _countercharm(_: Draft) -> Made:
    song = f.Sway(rolls=("save",), when=When(any_tags=("charmed", "frightened")), aura=f.Aura(feet=30, whom="allies"))
    return on_self("action", f.Effect(until="turn_end", rules=(song,)))


def _cutting_words(c: Draft) -> Made:
    """Unasked it is spent only where it can turn a hit."""
    die, price = _die(c), f.Price(cost="reaction", of=_INSPIRATION)
    hears = Who(can_be=("charmed",), lacks=("deafened",))
    less = (f.Adjust(add=Dice((die.terms[0]._replace(sign=-1),))),)
    cut = f.On(
        moment="would_succeed",
        when=When(me=hears, tags=("attack",)),
        aura=f.Aura(feet=60, whom="enemies"),
        price=price,
        do=less,
    )
    return runs(
        cut,
        replace(cut, when=When(me=hears, tags=("check",), not_tags=("initiative",)), unasked="no"),
        f.On(
            moment="would_be_hit",
            when=When(other=hears),
            aura=f.Aura(feet=60, whom="allies"),
            price=price,
            unasked="no",
            do=(f.Adjust(reduce=die),),
        ),
    )


def _peerless_skill(c: Draft) -> Made:
    return runs(
        f.On(
            moment="would_fail",
            when=When(tags=("check",)),
            price=f.Price(of=_INSPIRATION),
            unasked="no",
            do=(f.Adjust(add=_die(c)),),
        )
    )


_LORE = (
    Entry(
        3,
        "Cutting Words",
        "Острое словцо",
        "Your reaction takes an Inspiration die from an enemy's attack, check or an attack's damage, within 60 feet.",
        _cutting_words,
        needs=(_INSPIRATION,),
    ),
    Entry(
        14,
        "Peerless Skill",
        "Непревзойдённый навык",
        "Add an Inspiration die to a check of your own.",
        _peerless_skill,
        needs=(_INSPIRATION,),
    ),
)

BARD = CharacterClass(
    "Bard",
    "Бард",
    8,
    ("dex", "cha"),
    (
        Entry(
            1,
            "Bardic Inspiration",
            "Вдохновение барда",
            "Another creature adds a die to one attack, save or check within 10 minutes. From level 5 a short rest "
            "gives the uses back.",
            _bardic_inspiration,
            also=("Бардовское вдохновение", "Font of Inspiration"),
        ),
        Entry(
            2,
            "Jack of All Trades",
            "Мастер на все руки",
            "Half your proficiency bonus on the checks that have none.",
            lambda c: half_trained(c, c.proficiency // 2),
        ),
        Entry(
            2,
            "Song of Rest",
            "Песнь отдыха",
            "Allies who spend hit dice in a rest regain one more die of HP.",
            _song_of_rest,
        ),
        Entry(
            6,
            "Countercharm",
            "Контрочарование",
            "Until your next turn ends, allies near you have advantage on saves against being charmed or frightened.",
            _countercharm,
        ),
        Entry(
            20,
            "Superior Inspiration",
            "Превосходное вдохновение",
            "If a fight finds you with no Inspiration, regain one use.",
            refill(_INSPIRATION, 1),
            needs=(_INSPIRATION,),
        ),
    ),
    Subclass("lore", "College of Lore", "Коллегия знаний", 3, _LORE),
    casts_by="cha",
    slots="full",
    choices={"expertise": (3, 3, 10, 10)},
)
