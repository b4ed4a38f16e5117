"""The weapons of a Long Story Short sheet, whose name and damage are free text."""

import re

from hitcells.content.character import Fields
from hitcells.content.spells import find_spell
from hitcells.content.vocabulary import ABILITIES, ABILITY_WORDS, DAMAGE_WORDS, dice_or_none, distances, folded
from hitcells.content.weapons import find_weapon, weapon_actions
from hitcells.engine.model.dice import Dice
from hitcells.importers.actions import MAX_NAME, Damage, add_ways, damage_fields, ways_to_attack, without_blanks
from hitcells.importers.formula import roll_of
from hitcells.importers.loose import Loose
from hitcells.importers.lss.sheet import LssSheet
from hitcells.importers.result import field_name
from hitcells.text.language import Phrase, Problem

_SECOND_GRIP = re.compile(r"\(([^()]*\d[кдdk]\d[^()]*)\)|(?:/|\bили\b|\bor\b)(.*\d[кдdk]\d.*)")
_NOISE = re.compile(r"\b(?:урон\w*|damage|dmg|мод\w*|mod)\b|[.,;]|\(\s*\)|\[\s*\]")
# What follows a whole formula and adds nothing to it: «1к6+3 20/60», «1к4 (спас 12)».
_REMARK = re.compile(r"(?<=[\d\]]) +(?![*/\[ ]|[кдdk] ?\d)(?!.*\d[кдdk]\d)[^-+]+$")
_RANGED = re.compile(r"лук|арбалет|пращ|пистол|мушкет|ружь|винтовк|револьвер|bow|sling|pistol|musket|rifle|gun")
_RANGE = re.compile(r"\d{1,4} ?/ ?\d{1,4}[^,;)]{0,6}")


def read_weapon(sheet: LssSheet, weapon: Loose, attacks: int) -> None:
    hero = sheet.hero
    name = weapon["name"].value.text.strip("* ")[:MAX_NAME]
    written = weapon["dmg"].value.text
    notes = weapon["notes"].value.text
    if not written:
        hero.unread += [name] if name else []
        return
    book = _in_the_book(sheet, name, attacks)
    usual = next(iter(book.values()), {})
    ability = weapon["ability"].value.word
    damage, two_handed = _damage(sheet, written)
    kind = damage[0].type or DAMAGE_WORDS.find(weapon["dmgType"].value.text) or usual.get("type")
    key = weapon["id"].word
    bonus = sheet.with_bonuses(0, "damage.weapon", f"stat.{ability}.damage", f"weapon.{key}.damage")
    damage[0] = Damage(damage[0].dice.plus(Dice(bonus=bonus)), kind)

    to_hit = sheet.with_bonuses(
        _to_hit(sheet, weapon, usual), "attack.all", f"stat.{ability}.attack", f"weapon.{key}.attack"
    )
    spell = not book and find_spell(name)
    if not spell and not damage[0].dice.bonus and hero.modifier(ability):
        hero.warn(Phrase("{name}: the sheet adds no ability modifier to the damage, so none was added", name=name))
    attack = without_blanks({
        "name": name or written[:MAX_NAME],
        "kind": "spell" if spell else None,
        "text": notes,
        # The engine adds the bonus for a firearm, as proficiency with one changes in play.
        "to_hit": to_hit - (sheet.proficiency if usual.get("firearm") and weapon["isProf"].flag else 0),
        **damage_fields(damage),
        "count": usual.get("count") if book or spell else attacks > 1 and attacks,
        "firearm": usual.get("firearm"),
        "two_handed": usual.get("two_handed"),
        "tags": [tag for tag in usual.get("tags", ()) if tag != "monk"] or (ability == "dex" and ["finesse"]),
        "ability": ability if ability in ABILITIES and not spell else usual.get("ability"),
        "magical": bool(re.search(r"\+ ?[1-3]\b", name)),
    })  # fmt: skip

    stated = _RANGE.search(f"{name} {notes}")
    distance = (
        distances(stated[0]) if stated else next((tuple(way["range"]) for way in book.values() if "range" in way), None)
    )
    melee = usual["kind"] == "melee" if book else not (spell or _RANGED.search(folded(name)))
    ways = ways_to_attack(
        attack,
        reach=usual.get("reach", 5) if melee else None,
        distance=distance,
        two_handed=two_handed or _versatile(book, damage[0].dice),
    )
    actions = hero.sheet.setdefault("actions", {})
    add_ways(actions, attack["name"], ways)


def _in_the_book(sheet: LssSheet, name: str, attacks: int) -> dict[str, Fields]:
    """The ways of the SRD's weapon that this one is, going by its name or by the longest part of it."""
    words = re.findall(r"[^\W\d_]+", re.sub(r"(?i)метат\.? ?копь\w+", "метательное копьё", name))[:8]
    parts = (" ".join(words[start : start + size]) for size in (2, 1) for start in range(len(words)))
    known = find_weapon(name) or (None if find_spell(name) else next(filter(None, map(find_weapon, parts)), None))
    return weapon_actions(known, level=sheet.level, abilities=sheet.hero.scores, attacks=attacks) if known else {}


def _versatile(book: dict[str, Fields], written: Dice) -> Dice | None:
    """The damage in two hands, if the sheet gives the book's die for one."""
    grips = [dice_or_none(way.get("damage", "")) for key, way in book.items() if not key.endswith("_thrown")]
    if len(grips) == 2 and grips[0] and grips[1] and grips[0].terms == written.terms:
        return Dice(grips[1].terms, written.bonus)
    return None


def _to_hit(sheet: LssSheet, weapon: Loose, usual: Fields) -> int:
    ability = weapon["ability"].value.word
    trained = weapon["isProf"].flag
    bonus = (weapon["modBonus"].value.whole or 0) + trained * sheet.proficiency
    if ability in ABILITIES:
        return sheet.hero.modifier(ability) + bonus  # The stored total may be stale.
    if ability == "none":
        return weapon["modCustom"].value.whole or bonus
    stored = weapon["mod"].value.text
    if stored and Loose(stored).whole != 0:  # The site starts every weapon at +0.
        return int(sheet.number(stored))
    if "to_hit" not in usual:
        name = weapon["name"].value.text[:MAX_NAME]
        ability = "dex" if _RANGED.search(folded(name)) else "str"
        sheet.hero.warn(
            Phrase(
                "{name}: the sheet gives no attack bonus, so {ability} was taken",
                name=name,
                ability=field_name(ability),
            )
        )
        return sheet.hero.modifier(ability) + bonus
    return int(usual["to_hit"]) + bonus - (0 if usual.get("firearm") else sheet.proficiency)


def _damage(sheet: LssSheet, written: str) -> tuple[list[Damage], Dice | None]:
    """The parts of «1к8 (1к10) + [STR] рубящ. + 1к6 огнём», and its damage in two hands."""
    text = folded(written[:300])
    grip = _SECOND_GRIP.search(text)
    if grip and not re.search(r"\d[кдdk]\d", text[: grip.start()]):
        grip = None
    first = text[: grip.start()] + text[grip.end() :] if grip else text
    parts = [Damage(_roll(sheet, formula), kind) for formula, kind in _typed_parts(first, text)]
    if not parts:
        raise Problem(Phrase("“{formula}” is not a formula that can be worked out", formula=written[:300]))
    if not grip:
        return parts, None
    second = _roll(sheet, (grip[1] or grip[2]))
    shared = parts[0].dice.bonus or second.bonus
    if not parts[0].dice.bonus:
        parts[0] = Damage(Dice(parts[0].dice.terms, shared), parts[0].type)
    return parts, Dice(second.terms, second.bonus or shared)


def _typed_parts(text: str, whole: str) -> list[tuple[str, str | None]]:
    """Cut a formula after each type of damage. A name in square brackets is a variable, unless it is a type."""
    text = re.sub(rf"(?<![\w\[])({ABILITY_WORDS.pattern})(?![\w\]])", r"[\1]", text)
    pieces = re.split(rf"\[?(?<![^\W\d])(?!сила\])({DAMAGE_WORDS.pattern})(?!\w)\]?", text)
    kinds = [DAMAGE_WORDS.find(word) for word in pieces[1::2]]
    if kinds and not re.search(r"\d", pieces[0]):
        pieces = pieces[2:]  # The type stands before its number.
    formulas = [formula for formula in pieces[::2] if re.search(r"[\d\[]", formula)]
    if len(kinds) < 2 and not any(re.search(r"\d[кдdk]\d", formula) for formula in formulas[1:]):
        return [(" ".join(formulas), DAMAGE_WORDS.find(whole) if not kinds else kinds[0])] if formulas else []
    return list(zip(formulas, [*kinds, *[None] * len(formulas)], strict=False))


def _roll(sheet: LssSheet, formula: str) -> Dice:
    text = _NOISE.sub("", re.sub(rf"\[?(?<![^\W\d])(?!сила\]){DAMAGE_WORDS.pattern}(?!\w)\]?", "", formula)).strip(" /")
    text = _REMARK.sub("", text)
    if text.count("(") != text.count(")"):
        text = text.strip("() ")
    return roll_of(text, sheet.variable)
