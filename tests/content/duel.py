"""A mage, a friend and a foe, played with exactly the dice that a test gives."""

from tests.engine.fight import Fight

SWORD = {"sword": {"kind": "melee", "cost": "action", "to_hit": 5, "damage": 10, "type": "slashing"}}
FAILS = {"foe.save": [2]}


def duel(*spells, foe=None, rules="srd", mage=None, **others):
    """The DC is 18 and the modifier +4. The mage acts first, then the friend, then the foe."""
    caster = {"level": 17, "max_hp": 100, "abilities": {"int": 18}, "spells": list(spells), **(mage or {})}
    plain = {"max_hp": 200, "actions": SWORD}
    foe = foe if foe and "srd" in foe else {"side": "foes", **plain, **(foe or {})}
    return Fight(rules, mage=caster, ada=plain | others.pop("ada", {}), foe=foe, **others)


def at(use, target="foe", **more):
    return {"use": use, "target": target, **more}


def blow(target):
    return at("sword", target)
