"""The warlock, its invocations, and the Fiend."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from hitcells.content.classes import common
from hitcells.content.classes.draft import CharacterClass, Draft, Entry, Made, Subclass
from hitcells.content.classes.shapes import (
    BY_THE_GM,
    FLAVOUR,
    OWN_PRICE,
    dice,
    flat,
    more_damage,
    on_self,
    runs,
)
from hitcells.content.spells import spell_level
from hitcells.content.spells.recipes import UNSEEN
from hitcells.engine.model import features as f
from hitcells.engine.model.names import (
    DamageType,
)
from hitcells.engine.model.sheet import Action
from hitcells.engine.model.when import When, Who

_BLAST = "eldritch_blast"
_HIGHEST_PACT_SLOT = 5
_RESILIENCE: dict[DamageType, str] = {
    "acid": "кислота", "bludgeoning": "дробящий", "cold": "холод", "fire": "огонь", "force": "силовое поле",
    "lightning": "электричество", "necrotic": "некротический", "piercing": "колющий", "poison": "яд",
    "psychic": "психический", "radiant": "излучение", "slashing": "рубящий", "thunder": "звук",
}  # fmt: skip


def pact_slots(level: int) -> dict[int, int]:
    return {min(_HIGHEST_PACT_SLOT, (level + 1) // 2): 1 + sum(level >= at for at in (2, 11, 17))}


def _blast(c: Draft, change: Callable[[Action], Action]) -> None:
    c.rework({key: spell for key, spell in c.actions.items() if key == _BLAST}, change)


def _at_will(spell: str, c: Draft, self_only: bool = True) -> None:
    c.actions |= {
        key: replace(way, self_only=way.self_only or self_only)
        for key, way in c.spell(spell, "cha", innate=True).items()
    }


def _once_a_day(spell: str, c: Draft) -> None:
    c.actions |= c.spell(spell, "cha", uses=1)


def _mystic_arcanum(c: Draft) -> None:
    """A spell that no slot of the sheet can cast is an arcanum. Those of one level share their use."""
    first: dict[int, str] = {}
    for key, spell in c.spells().items():
        if spell.slot and spell.slot > max(_HIGHEST_PACT_SLOT, *c.sheet.slots, 0) and spell.way_of is None:
            ways, holder = c.spell(key, "cha", innate=True, uses=1), first.setdefault(spell_level(key), key)
            c.actions |= ways if holder == key else ways | {key: replace(ways[key], uses=None, shares=holder)}


def _eldritch_master(c: Draft) -> Made:
    ((level, count),) = pact_slots(c.level).items()
    return on_self("action", uses=1, do=(f.Restore(slot=level, slot_levels=level * count),))


def _pact_weapon(c: Draft) -> dict[str, Action]:
    """The first melee weapon, in each of its grips."""
    weapons = c.weapons("melee")
    first = next(iter(weapons), "")
    return {key: weapon for key, weapon in weapons.items() if key in (first, f"{first}_two_handed")}


def _lifedrinker(c: Draft) -> Made:
    drink = f.Add(
        to=("damage",),
        amount=flat(max(1, c.modifier("cha"))),
        type="necrotic",
        when=When(actions=tuple(_pact_weapon(c))),
    )
    return runs(drink) if _pact_weapon(c) else BY_THE_GM


def _one_with_shadows(_: Draft) -> Made:
    return on_self("action", UNSEEN, when=When(me=Who(has_any=("dim_light", "in_darkness"))))


# Those in the spell's darkness are blinded and invisible by it.
_DEVILS_SIGHT = runs(
    f.See(feet=120, dark=True),
    f.See(feet=120, when=When(other=Who(under=("darkness",)))),
    f.See(feet=120, blind=True, when=When(me=Who(under=("darkness",)))),
)


def _hurl_through_hell(_: Draft) -> Made:
    back = f.Hurt(to="me", dice=dice(10, 10), type="psychic", when=When(me=Who(not_types=("fiend",))))
    away = (f.Defend(way="unaffected", when=When(other=Who(lacks=("itself",)))), f.On(moment="ends", do=(back,)))
    gone = f.Effect(condition="incapacitated", until="source_turn_end", rules=away)
    return runs(f.On(moment="hits", price=f.Price(cost="rider"), do=(f.Apply(effect=gone),)), uses=1)


def _resilience(kind: DamageType) -> f.Feature:
    return runs(
        f.Defend(types=(kind,), when=When(not_tags=("weapon",))),
        f.Defend(types=(kind,), when=When(tags=("weapon",), not_tags=("magical", "silvered"))),
    )


_invocation = partial(Entry, choice="invocation")


def _free(level: int, name: str, name_ru: str, spell: str, self_only: bool = True) -> Entry:
    text = f"Cast {spell.replace('_', ' ')} at will, for no slot."
    return _invocation(level, name, name_ru, text, partial(_at_will, spell, self_only=self_only), stage="grants")


def _daily(level: int, name: str, name_ru: str, spell: str) -> Entry:
    text = f"Cast {spell.replace('_', ' ')} with a slot, once between long rests."
    return _invocation(level, name, name_ru, text, partial(_once_a_day, spell), stage="grants")


_INVOCATIONS = (
    _invocation(
        2,
        "Agonizing Blast",
        "Мучительный взрыв",
        "Each beam of Eldritch Blast adds your Charisma modifier.",
        lambda c: _blast(c, lambda spell: more_damage(spell, c.modifier("cha"))),
    ),
    _invocation(
        2,
        "Repelling Blast",
        "Отталкивающий заряд",
        "Each beam of Eldritch Blast pushes 10 feet.",
        lambda c: _blast(c, lambda spell: replace(spell, do=(*spell.do, f.Push(feet=10)))),
    ),
    _invocation(
        2,
        "Eldritch Spear",
        "Мистическое копьё",
        "Eldritch Blast reaches 300 feet.",
        lambda c: _blast(c, lambda spell: replace(spell, range=(300, 300))),
    ),
    _free(2, "Armor of Shadows", "Доспех теней", "mage_armor"),
    _free(2, "Fiendish Vigor", "Дьявольская живучесть", "false_life"),
    _daily(2, "Thief of Five Fates", "Вор пяти судеб", "bane"),
    _invocation(
        2,
        "Devil's Sight",
        "Дьявольское зрение",
        "You see in any darkness within 120 feet.",
        _DEVILS_SIGHT,
    ),
    _invocation(
        2,
        "Beguiling Influence",
        "Обманчивое влияние",
        "Proficient in Deception and Persuasion.",
        lambda c: common.gain_skills(c, "deception", "persuasion"),
    ),
    _invocation(2, "Beast Speech", "Звериная речь", "Speak with animals at will.", FLAVOUR),
    _invocation(2, "Book of Ancient Secrets", "Книга древних секретов", "Your tome holds rituals.", FLAVOUR),
    _invocation(2, "Eldritch Sight", "Мистический взор", "Detect magic at will.", FLAVOUR),
    _invocation(2, "Eyes of the Rune Keeper", "Глаза хранителя рун", "You can read all writing.", FLAVOUR),
    _invocation(2, "Gaze of Two Minds", "Взор двух умов", "Borrow a willing humanoid's senses.", FLAVOUR),
    _invocation(2, "Mask of Many Faces", "Маска многих лиц", "Disguise yourself at will.", FLAVOUR),
    _free(2, "Misty Visions", "Туманные видения", "silent_image", False),
    _invocation(2, "Voice of the Chain Master", "Голос хозяина цепи", "See and speak through your familiar.", FLAVOUR),
    _daily(5, "Mire the Mind", "Трясина разума", "slow"),
    _daily(5, "Sign of Ill Omen", "Знак дурного предзнаменования", "bestow_curse"),
    _invocation(
        5,
        "One with Shadows",
        "Один среди теней",
        "In dim light or darkness, be invisible until you move or act.",
        _one_with_shadows,
    ),
    _invocation(
        5,
        "Thirsting Blade",
        "Жаждущий клинок",
        "Two attacks with your pact weapon.",
        lambda c: common.attack_more(c, 2, _pact_weapon(c)),
    ),
    _daily(7, "Bewitching Whispers", "Чарующий шёпот", "compulsion"),
    _daily(7, "Dreadful Word", "Ужасающее слово", "confusion"),
    _daily(7, "Sculptor of Flesh", "Ваятель плоти", "polymorph"),
    _free(9, "Ascendant Step", "Восходящий шаг", "levitate"),
    _daily(9, "Minions of Chaos", "Прислужники хаоса", "conjure_elemental"),
    _free(9, "Otherworldly Leap", "Потусторонний прыжок", "jump"),
    _invocation(9, "Whispers of the Grave", "Могильный шёпот", "Speak with the dead at will.", FLAVOUR),
    _invocation(
        12,
        "Lifedrinker",
        "Пьющий жизнь",
        "Your pact weapon adds your Charisma modifier in necrotic damage.",
        _lifedrinker,
    ),
    _invocation(
        15,
        "Chains of Carceri",
        "Цепи Карцери",
        "Cast hold monster at will on a celestial, a fiend or an elemental.",
        lambda c: replace(
            c.spell("hold_monster", "cha", innate=True)["hold_monster"],
            name="",
            when=When(other=Who(types=("celestial", "fiend", "elemental"))),
        ),
    ),
    _free(15, "Master of Myriad Forms", "Мастер бесчисленных обликов", "alter_self"),
    _invocation(15, "Visions of Distant Realms", "Видения дальних земель", "Cast arcane eye at will.", FLAVOUR),
    _invocation(
        15, "Witch Sight", "Ведьмовской взор", "You see the true form of a shapechanger within 30 feet.", FLAVOUR
    ),
)


def _pact_of_the_chain(c: Draft) -> None:
    def wider(node: f.Do) -> f.Do:
        if not isinstance(node, f.Summon):
            return node
        return replace(node, forms=f.Forms(monsters=(*node.forms.monsters, "imp", "pseudodragon", "quasit", "sprite")))

    c.rework(c.spell("find_familiar", "cha", innate=True), lambda spell: replace(spell, do=tuple(map(wider, spell.do))))


_FIEND = (
    Entry(
        1,
        "Dark One's Blessing",
        "Благословение тёмного",
        "Felling an enemy gives you your Charisma modifier + your level in temporary HP.",
        lambda c: runs(
            f.On(
                moment="fells",
                when=When(other=Who(has=("enemy",))),
                do=(f.Heal(to="me", dice=flat(max(1, c.modifier("cha") + c.level)), way="temporary"),),
            )
        ),
    ),
    Entry(
        6,
        "Dark One's Own Luck",
        "Удача тёмного",
        "Add a d10 to a check or a save.",
        runs(
            f.On(
                moment="would_fail",
                when=When(any_tags=("check", "save"), not_tags=("initiative",)),
                price=OWN_PRICE,
                do=(f.Adjust(add=dice(1, 10)),),
            ),
            uses=1,
            per="short",
        ),
    ),
    *(
        Entry(
            10,
            f"Fiendish Resilience: {kind.capitalize()}",
            f"Дьявольская стойкость: {kind_ru}",
            "You resist this damage, but not from magic or silvered weapons.",
            _resilience(kind),
            "fiendish_resilience",
        )
        for kind, kind_ru in _RESILIENCE.items()
    ),
    Entry(
        14,
        "Hurl Through Hell",
        "Бросок сквозь ад",
        "One whom you hit is gone until your next turn ends, and then takes 10d10 psychic damage unless it is a fiend.",
        _hurl_through_hell,
    ),
)

WARLOCK = CharacterClass(
    "Warlock",
    "Колдун",
    8,
    ("wis", "cha"),
    (
        Entry(
            3,
            "Pact of the Blade",
            "Договор клинка",
            "Your first melee weapon is your pact weapon, and is magical.",
            lambda c: c.rework(_pact_weapon(c), lambda weapon: replace(weapon, magical=True)),
            "pact_boon",
        ),
        Entry(
            3,
            "Pact of the Chain",
            "Договор цепи",
            "You cast find familiar, which can also be an imp, a pseudodragon, a quasit or a sprite.",
            _pact_of_the_chain,
            "pact_boon",
            "grants",
        ),
        Entry(
            3,
            "Pact of the Tome",
            "Договор гримуара",
            "Three more cantrips, of any class, among your spells.",
            runs(),
            "pact_boon",
        ),
        *_INVOCATIONS,
        Entry(
            11,
            "Mystic Arcanum",
            "Таинственный арканум",
            "One spell of each level from the 6th is cast once a day, for no slot.",
            _mystic_arcanum,
            stage="grants",
        ),
        Entry(
            20,
            "Eldritch Master",
            "Мистический мастер",
            "Once a day, a minute's plea gives back your pact slots.",
            _eldritch_master,
        ),
    ),
    Subclass("fiend", "The Fiend", "Исчадие", 1, _FIEND, {"fiendish_resilience": (10,)}),
    casts_by="cha",
    slots="pact",
    choices={"invocation": (2, 2, 5, 7, 9, 12, 15, 18), "pact_boon": (3,)},
)
