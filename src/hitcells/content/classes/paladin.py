"""The paladin, and the Oath of Devotion."""

from msgspec.structs import replace

from hitcells.content.classes import common
from hitcells.content.classes.cleric import CHANNEL, MENDABLE
from hitcells.content.classes.draft import CharacterClass, Draft, Entry, Made, Subclass
from hitcells.content.classes.shapes import act, dice, flat, on_self, runs, turning
from hitcells.engine.model import features as f
from hitcells.engine.model.names import (
    ADJACENT,
    MINUTE,
)
from hitcells.engine.model.sheet import Action, Upcast
from hitcells.engine.model.when import When, Who

_OATH_SPELLS = {
    3: "protection_from_evil_and_good sanctuary",
    5: "lesser_restoration zone_of_truth",
    9: "beacon_of_hope dispel_magic",
    13: "freedom_of_movement guardian_of_faith",
    17: "commune flame_strike",
}
_UNHOLY = Who(types=("undead", "fiend"))
_OTHERWORLDLY = When(other=Who(types=("aberration", "celestial", "elemental", "fey", "fiend", "undead")))


def _pool(c: Draft) -> str:
    """One who is a cleric too has the cleric's uses, and no more."""
    return CHANNEL if CHANNEL in c.features else "channel_divinity"


def _aura(c: Draft, rule: f.Rule) -> Made:
    awake = When(source=Who(lacks=("unconscious",)))
    return runs(replace(rule, when=awake, aura=f.Aura(feet=30 if c.level >= 18 else 10, whom="allies")))


def _divine_smite(_: Draft) -> Made:
    return Action(
        kind="melee", cost="rider", damage=dice(2, 8), type="radiant", slot=1, upcast=Upcast(damage=dice(1, 8), most=3),
        when=When(), do=(f.Hurt(dice=dice(1, 8), type="radiant", when=When(other=_UNHOLY)),),
    )  # fmt: skip


def _sacred_weapon(c: Draft) -> Made:
    held = When(tags=("weapon",), not_tags=("unarmed",))
    rules = (
        f.Add(to=("attack",), amount=flat(max(1, c.modifier("cha"))), when=held),
        f.Imbue(tags=("magical",), when=held),
        f.On(moment="drops", do=(f.Remove(),)),
    )
    return on_self("action", f.Effect(duration=MINUTE, rules=rules), shares=_pool(c))


def _holy_nimbus(_: Draft) -> Made:
    light = f.On(
        moment="turn_start", aura=f.Aura(feet=30, whom="enemies"), do=(f.Hurt(to="me", dice=flat(10), type="radiant"),)
    )
    ward = f.Sway(rolls=("save",), when=When(tags=("spell",), other=_UNHOLY))
    return on_self("action", f.Effect(duration=MINUTE, rules=(light, ward)), uses=1)


_DEVOTION = (
    Entry(
        3,
        "Oath Spells",
        "Заклинания клятвы",
        "The spells of the Oath of Devotion are always prepared.",
        lambda c: c.learn("cha", _OATH_SPELLS),
        stage="grants",
    ),
    Entry(
        3,
        "Sacred Weapon",
        "Священное оружие",
        "For a minute your weapon is magical, and adds your Charisma modifier to hit. Spends Channel Divinity.",
        _sacred_weapon,
        needs=("channel_divinity",),
    ),
    Entry(
        3,
        "Turn the Unholy",
        "Изгнать нечистого",
        "Fiends and undead within 30 feet that fail the save flee for a minute, or until hurt. Spends Channel "
        "Divinity.",
        lambda c: turning(c.dc("cha"), "undead", "fiend", shares=_pool(c)),
        needs=("channel_divinity",),
    ),
    Entry(
        7,
        "Aura of Devotion",
        "Аура преданности",
        "You and allies near you cannot be charmed.",
        lambda c: _aura(c, f.Defend(way="immune", conditions=("charmed",))),
    ),
    Entry(
        15,
        "Purity of Spirit",
        "Чистота духа",
        "You are always under Protection from Evil and Good.",
        runs(
            f.Sway(rolls=("attacked",), way="disadvantage", when=_OTHERWORLDLY),
            f.Defend(way="immune", conditions=("charmed", "frightened"), when=_OTHERWORLDLY),
        ),
    ),
    Entry(
        20,
        "Holy Nimbus",
        "Святой нимб",
        "For a minute, enemies that start a turn near you take 10 radiant damage, and you have advantage against "
        "the spells of fiends and undead.",
        _holy_nimbus,
    ),
)

PALADIN = CharacterClass(
    "Paladin",
    "Паладин",
    10,
    ("wis", "cha"),
    (
        Entry(
            1,
            "Divine Sense",
            "Божественное чувство",
            "The GM tells you of the celestials, fiends and undead within 60 feet.",
            lambda c: on_self("action", uses=max(1, 1 + c.modifier("cha")), manual=True),
        ),
        Entry(
            1,
            "Lay on Hands",
            "Наложение рук",
            "Heal by touch, out of a pool of five times your level.",
            lambda c: act("action", pool=True, reach=ADJACENT, max_targets=1, uses=5 * c.level, when=MENDABLE),
        ),
        Entry(
            1,
            "Lay on Hands: Cure",
            "Наложение рук: очищение",
            "Five points of the pool end poison and disease.",
            lambda _: act(
                "action",
                reach=ADJACENT,
                max_targets=1,
                shares="lay_on_hands",
                spends=5,
                when=MENDABLE,
                do=(f.Remove(named=("poisoned",), tags=("disease",)),),
            ),
            needs=("lay_on_hands",),
        ),
        common.DEFENSE,
        common.DUELING,
        common.GREAT_WEAPON,
        common.PROTECTION,
        Entry(
            2,
            "Divine Smite",
            "Божественная кара",
            "Spend a slot on a melee hit: 2d8 radiant, 1d8 for each level above the first, to 5d8, and 1d8 more "
            "against undead and fiends.",
            _divine_smite,
        ),
        Entry(
            3,
            "Divine Health",
            "Божественное здоровье",
            "Immune to disease.",
            runs(f.Defend(way="unaffected", when=When(tags=("disease",)))),
        ),
        Entry(
            3,
            "Channel Divinity",
            "Божественный канал",
            "One use between rests, which the oath's gifts spend.",
            lambda c: runs(uses=None if CHANNEL in c.features else 1, per="short"),
        ),
        common.EXTRA_ATTACK,
        Entry(
            6,
            "Aura of Protection",
            "Аура защиты",
            "You and allies near you add your Charisma modifier to saves. From level 18 your auras reach 30 feet.",
            lambda c: _aura(c, f.Add(to=("save",), amount=flat(max(1, c.modifier("cha"))))),
            also=("Aura improvements",),
        ),
        Entry(
            10,
            "Aura of Courage",
            "Аура отваги",
            "You and allies near you cannot be frightened.",
            lambda c: _aura(c, f.Defend(way="immune", conditions=("frightened",))),
        ),
        Entry(
            11,
            "Improved Divine Smite",
            "Улучшенная божественная кара",
            "Each hit with a melee weapon deals 1d8 radiant damage too.",
            runs(
                f.Add(
                    to=("damage",),
                    amount=dice(1, 8),
                    type="radiant",
                    when=When(tags=("melee", "weapon"), not_tags=("unarmed",)),
                )
            ),
        ),
        Entry(
            14,
            "Cleansing Touch",
            "Очищающее касание",
            "End the spells on one whom you touch.",
            lambda c: act(
                "action", reach=ADJACENT, max_targets=1, uses=max(1, c.modifier("cha")), do=(f.Remove(tags=("spell",)),)
            ),
        ),
    ),
    Subclass("devotion", "Oath of Devotion", "Клятва преданности", 3, _DEVOTION),
    casts_by="cha",
    slots="half",
    choices={"fighting_style": (2,)},
)
