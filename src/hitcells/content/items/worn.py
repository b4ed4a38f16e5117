"""Rings, cloaks, and a few other things that are worn."""

from collections.abc import Iterator

from msgspec.structs import replace

from hitcells.content.classes.shapes import FLAVOUR, on_self
from hitcells.content.items.item import MAGIC_WARD, RESISTANCES, Holder, Item, Parts, bonus, casts, charges, grants
from hitcells.content.spells.recipes import UNSEEN, d, hindered, tagged
from hitcells.engine.model import features as f
from hitcells.engine.model.sheet import Action, Upcast
from hitcells.engine.model.when import When, Who

_PROTECTS = grants(bonus(1, "ac", "save"))
_STEALTHY = f.Sway(rolls=("check",), when=tagged("stealth"))
_STORY: Parts = {"": FLAVOUR}
_BARE = When(me=Who(lacks=("light_armor", "medium_armor", "heavy_armor", "shield")))
_FREE = grants(
    f.Forbid(what=("slowing", "rough_ground")),
    f.Defend(way="immune", conditions=("paralyzed", "restrained"), when=tagged("magical")),
)


def _evasion(h: Holder) -> Parts:
    dodge = f.On(moment="would_fail", when=tagged("save", "dex"), price=f.Price(cost="reaction"), do=(f.Prevent(),))
    return {"": replace(charges(h.key, 3, "1d3", dodge), name="", name_ru="")}


def _ram(h: Holder) -> Parts:
    """Its `slot` is the number of charges."""
    pool = f"{h.key}_charges"
    pushes = tuple(f.If(when=When(level_at_most=n), otherwise=(f.Push(feet=5),)) for n in (1, 2))
    ram = Action(
        kind="ranged", cost="action", to_hit=7, range=(60, 60), damage=d("2d10"), type="force", shares=pool, slot=1,
        slotless=True, upcast=Upcast(damage=d("2d10")), do=(f.Push(feet=5), *pushes),
    )  # fmt: skip
    return {"": ram, "charges": charges(pool, 3, "1d3")}


def _displacement(h: Holder) -> Parts:
    blurred = When(me=Who(has=("able",), lacks=("restrained", "grappled"), not_under=(h.key,)))
    exposed = f.Effect(key=h.key, name="Not displaced", name_ru="Плащ не действует", until="turn_start")
    return grants(hindered("attacked", when=blurred), f.On(moment="damaged", do=(f.Apply(to="me", effect=exposed),)))


def _arachnida(h: Holder) -> Parts:
    web = casts("web", 13, "")[""]
    unwebbed = f.Defend(way="unaffected", when=When(actions=("web", f"{h.key}_web", "wand_of_web")))
    wide = replace(web, shares=None, uses=1, area=2 * (web.area or 0))
    return {**grants(f.Defend(types=("poison",)), unwebbed), "web": wide}


def _bat(h: Holder) -> Parts:
    bat = f.Become(to="me", forms=f.Forms(monsters=("bat",)), effect=f.Effect(duration=3600))
    dark = When(me=Who(has_any=("dim_light", "in_darkness")))
    form = on_self("action", name="bat", name_ru="летучая мышь", uses=1, concentration=True, when=dark, do=(bat,))
    return {**grants(_STEALTHY, manual=True), "form": form}


def _archery(h: Holder) -> Parts:
    bows = tuple(key for key, each in h.sheet.actions.items() if each.range in ((80, 320), (150, 600)))
    return grants(bonus(2, "damage", when=When(actions=bows or (h.key,), tags=("weapon",), not_tags=("loading",))))


def worn() -> Iterator[Item]:
    yield Item("ring", "Ring of Protection", "Кольцо защиты", _PROTECTS)
    for kind, word in RESISTANCES.items():
        ring = Item("ring", "Ring of Resistance", "Кольцо сопротивления")
        yield ring.variant(kind, word, gives=grants(f.Defend(types=(kind,))))
    yield Item("ring", "Ring of Evasion", "Кольцо уклонения", _evasion)
    yield Item("ring", "Ring of Free Action", "Кольцо свободных действий", _FREE)
    yield Item("ring", "Ring of Invisibility", "Кольцо невидимости", {"": on_self("action", UNSEEN)})
    yield Item("ring", "Ring of the Ram", "Кольцо тарана", _ram)
    yield Item("ring", "Ring of Warmth", "Кольцо тепла", grants(f.Defend(types=("cold",)), manual=True))
    yield Item("ring", "Ring of Regeneration", "Кольцо регенерации", grants(manual=True))
    yield Item("ring", "Ring of Spell Storing", "Кольцо хранения заклинаний", grants(manual=True))
    yield Item("ring", "Ring of Feather Falling", "Кольцо падения пёрышком", grants(manual=True))
    yield Item("ring", "Ring of Jumping", "Кольцо прыжков", _STORY)
    yield Item("ring", "Ring of Mind Shielding", "Кольцо защиты разума", _STORY)
    yield Item("ring", "Ring of Swimming", "Кольцо плавания", _STORY)
    yield Item("ring", "Ring of Water Walking", "Кольцо хождения по воде", _STORY)

    yield Item("cloak", "Cloak of Protection", "Плащ защиты", _PROTECTS)
    yield Item("cloak", "Cloak of Displacement", "Плащ ускользания", _displacement)
    yield Item("cloak", "Cloak of Elvenkind", "Эльфийский плащ", grants(_STEALTHY, manual=True))
    yield Item("cloak", "Cloak of Arachnida", "Плащ паука", _arachnida)
    yield Item("cloak", "Cloak of the Bat", "Плащ летучей мыши", _bat)
    yield Item("cloak", "Cloak of the Manta Ray", "Плащ ската", _STORY)
    spells = replace(MAGIC_WARD, when=tagged("spell"))
    yield Item("cloak", "Mantle of Spell Resistance", "Мантия сопротивления заклинаниям", grants(spells))

    yield Item("wondrous", "Boots of Elvenkind", "Эльфийские сапоги", grants(_STEALTHY))
    yield Item("wondrous", "Bracers of Archery", "Наручи стрельбы из лука", _archery)
    yield Item("wondrous", "Bracers of Defense", "Наручи защиты", grants(bonus(2, "ac", when=_BARE)))
    shielded = grants(f.Defend(types=("force",)), f.Defend(way="immune", when=tagged("missile")))
    yield Item("wondrous", "Brooch of Shielding", "Брошь защиты", shielded)
    pure = grants(f.Defend(way="immune", types=("poison",), conditions=("poisoned",)))
    yield Item("wondrous", "Periapt of Proof against Poison", "Медальон защиты от яда", pure)
    lucky = grants(bonus(1, "check", "save"))
    yield Item("wondrous", "Stone of Good Luck", "Камень удачи", lucky, "stone_of_good_luck_luckstone", ("Luckstone",))
