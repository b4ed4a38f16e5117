"""The terms of a node in words: when it applies, and which monsters it allows."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from hitcells.engine.model import bestiary
from hitcells.engine.model.features import Forms
from hitcells.engine.model.when import When, Who
from hitcells.text.language import Bilingual, Joined, Phrase
from hitcells.text.nodes.words import MOVES, SIZES, STANDINGS, TAGS, TYPES, WEAPONS, Words, word

Naming = Callable[[str], Phrase]  # Of an id that a node mentions: an action, a power or an effect.


def listed(table: Mapping[Any, Phrase], keys: Iterable[str], separator: str = ", ") -> Phrase:
    return Joined((word(table, key) for key in keys), separator)


def terms_of(when: When, name: Naming, in_aura: bool = False) -> Phrase | None:
    """In an aura the one who speaks is its source."""
    me, source = Words("I", "я"), Words("the source", "источник")
    bearer, source = (Words("it", "он"), me) if in_aura else (me, source)
    whos = ((bearer, when.me), (Words("the other", "другой"), when.other), (source, when.source))
    level, least, most = when.level_at_most, when.damage_at_least, when.damage_at_most
    deed = [
        *_all_of(when.tags),
        _either([word(TAGS, tag) for tag in when.any_tags]),
        _neither([word(TAGS, tag) for tag in when.not_tags]),
        Bilingual(*when.actions) if _is_a_pair(when.actions) else _either([name(each) for each in when.actions]),
        Words("if declared", "если заявлено") if when.named else None,
        None if level is None else Words("up to level {n}", "до {n}-го круга", n=level),
        None if least is None else Words("{n} damage or more", "урон от {n}", n=least),
        None if most is None else Words("{n} damage or less", "урон до {n}", n=most),
    ]
    creatures = (Joined((label, _who(who, name)), " — ") for label, who in whos if who is not None and who != Who())
    parts = [Joined(deed) if any(deed) else None, *creatures]
    return Joined(parts, "; ") if any(parts) else None


def forms_of(forms: Forms) -> Phrase:
    named = (bestiary.sheet(key) for key in forms.monsters if key in bestiary.kinds())
    most = Words("challenge up to {it}", "опасность до {it}", it=forms.challenge) if forms.challenge else None
    parts = (
        _either([Bilingual(sheet.name, sheet.name_ru) for sheet in named]),
        _either([word(TYPES, key) for key in forms.types]),
        Words("challenge up to the target's", "опасность не выше, чем у цели") if forms.up_to_target else most,
        Words("+{n} a slot level", "+{n} за круг ячейки", n=forms.more_challenge) if forms.more_challenge else None,
        _neither([word(MOVES, key) for key in forms.not_moving]),
    )
    return Joined(parts) if any(parts) else Words("any monster", "любое существо")


def _all_of(tags: tuple[str, ...]) -> list[Phrase]:
    kind = next((tag for tag in tags if tag in WEAPONS), None) if "weapon" in tags else None
    told = (tag for tag in dict.fromkeys(tags) if tag != kind)
    return [WEAPONS[kind] if kind and tag == "weapon" else word(TAGS, tag) for tag in told]


def _who(who: Who, name: Naming) -> Phrase:
    def under(keys: Iterable[str]) -> list[Phrase]:
        return [Words("under “{it}”", "под эффектом «{it}»", it=name(key)) for key in keys]

    def mine(keys: Iterable[str]) -> list[Phrase]:
        return [Words("under my “{it}”", "под моим эффектом «{it}»", it=name(key)) for key in keys]

    races = [Bilingual(*who.not_races[:2])] if _is_a_pair(who.not_races) else [*map(Bilingual, who.not_races)]
    lacking = [*(word(TYPES, key) for key in who.not_types), *races, *(word(STANDINGS, key) for key in who.lacks)]
    hp, within, beyond = who.hp_at_most, who.within, who.beyond
    parts = (
        _either([word(TYPES, key) for key in who.types]),
        who.largest and Words("{size} or smaller", "{size} или меньше", size=word(SIZES, who.largest)),
        who.smallest and Words("{size} or larger", "{size} или больше", size=word(SIZES, who.smallest)),
        *(word(STANDINGS, key) for key in who.has),
        _either([word(STANDINGS, key) for key in who.has_any]),
        None if hp is None else Words("at most {n} HP", "хитов не больше {n}", n=hp),
        None if who.int_at_least is None else Words("INT {n} or more", "ИНТ от {n}", n=who.int_at_least),
        None if who.int_at_most is None else Words("INT {n} or less", "ИНТ до {n}", n=who.int_at_most),
        Words("not immune to: {it}", "без иммунитета: {it}", it=listed(TAGS, who.can_be)) if who.can_be else None,
        Words("has taken {n} damage or more from the other", "получено урона от другого: от {n}", n=who.took_at_least)
        if who.took_at_least
        else None,
        Words("challenge up to {it}", "опасность до {it}", it=who.challenge_at_most) if who.challenge_at_most else None,
        Words("out of “{it}”", "без применений «{it}»", it=name(who.out_of)) if who.out_of else None,
        None if within is None else Words("within {n} ft", "в пределах {n} фт", n=within),
        None if beyond is None else Words("beyond {n} ft", "дальше {n} фт", n=beyond),
        _either(under(who.under)),
        _either(mine(who.mine)),
        _neither([*lacking, *under(who.not_under), *mine(who.not_mine)]),
    )
    return Joined(parts)


def _is_a_pair(names: tuple[str, ...]) -> bool:
    """Whether they are one name in the two languages."""
    return [name.isascii() for name in names] == [True, False]


def _either(phrases: list[Phrase]) -> Phrase | None:
    if len(phrases) < 2:
        return phrases[0] if phrases else None
    return Words("{these} or {last}", "{these} или {last}", these=Joined(phrases[:-1], " / "), last=phrases[-1])


def _neither(phrases: list[Phrase]) -> Phrase | None:
    return Words("not {these}", "не {these}", these=Joined(phrases, " / ")) if phrases else None
