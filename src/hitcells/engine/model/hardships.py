"""The rules of the conditions, the injuries and exhaustion. [srd.conditions, injury.effects, exhaustion, speed]

Who can act, and who sees whom, are worked out from the conditions in `rules`: every feature may ask about those.
"""

from hitcells.engine.model.dice import Dice
from hitcells.engine.model.features import Add, Defend, Forbid, On, Remove, Roll, Rule, Sway
from hitcells.engine.model.index import Held, Index, indexed, is_impersonal
from hitcells.engine.model.names import ADJACENT, Condition, Injury
from hitcells.engine.model.when import When, Who


def _hinder(*rolls: Roll, when: When | None = None) -> Sway:
    return Sway(rolls=rolls, way="disadvantage", when=when)


_BESIDE = When(other=Who(within=ADJACENT))
_DEXTERITY = When(tags=("dex",))
_OPEN = Sway(rolls=("attacked",))
_STILL = Add(to=("speed",), way="at_most", amount=Dice())
_SLOW = Add(to=("speed",), way="halve")
_HELPLESS = (_OPEN, _STILL, Sway(rolls=("save",), way="fail", when=When(any_tags=("str", "dex"))))
_SENSELESS = (*_HELPLESS, Sway(rolls=("attacked",), way="critical", when=_BESIDE))
_DODGING = Who(has=("dodging",))

CONDITIONS: dict[Condition, tuple[Rule, ...]] = {
    "charmed": (Forbid(what=("acting",), when=When(tags=("harmful",), other=Who(has=("source",)))),),
    "frightened": (_hinder("attack", "check"),),
    "grappled": (_STILL,),
    "paralyzed": _SENSELESS,
    "petrified": (*_HELPLESS, Defend(), Defend(way="immune", types=("poison",), conditions=("poisoned",))),
    "poisoned": (_hinder("attack", "check"),),
    "prone": (
        _hinder("attack"),
        Sway(rolls=("attacked",), when=_BESIDE),
        _hinder("attacked", when=When(other=Who(beyond=ADJACENT))),
    ),
    "restrained": (_OPEN, _STILL, _hinder("attack"), _hinder("save", when=_DEXTERITY)),
    "stunned": _HELPLESS,
    "unconscious": _SENSELESS,
    "common_cold": (_hinder("check"),),
    "frozen": (_hinder("attack"), _SLOW),
    "sniping": (_hinder("check", when=When(tags=("perception",))),),
    "dodging": (
        _hinder("attacked", when=When(me=_DODGING, other=Who(has=("seen",)))),
        Sway(rolls=("save",), when=When(me=_DODGING, tags=("dex",))),
    ),
    "hiding": (On(moment="attacks", do=(Remove(),)), On(moment="casts", when=When(tags=("harmful",)), do=(Remove(),))),
}

SWAYS: dict[str, Index] = {
    condition: indexed(filter(is_impersonal, [Held(rule, reason=condition) for rule in rules]))
    for condition, rules in CONDITIONS.items()
}

DOWN = indexed(Held(rule, reason="unconscious") for rule in _SENSELESS)

INJURIES: dict[Injury, Index] = {
    "leg": indexed(
        Held(rule, reason="leg")
        for rule in (Add(to=("speed",), amount=Dice((), -10)), _hinder("save", when=_DEXTERITY))
    )
}

# What each level adds. The fourth halves the maximum HP, and the sixth kills.
_EXHAUSTION: tuple[Rule, ...] = (_hinder("check"), _SLOW, _hinder("attack", "save"))
EXHAUSTION = [
    indexed(Held(rule, reason="exhaustion") for rule in _EXHAUSTION[:level] + (_STILL,) * (level >= 5))
    for level in range(7)
]
