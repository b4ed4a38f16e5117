"""Characters exported from Long Story Short."""

import re

from hitcells.content.features import attacks_with
from hitcells.content.vocabulary import ABILITIES, SKILL_ABILITIES, SKILL_WORDS, distances
from hitcells.importers import classes
from hitcells.importers.actions import MAX_NAME
from hitcells.importers.callings import Calling
from hitcells.importers.loose import Loose, repeated_keys
from hitcells.importers.lss.features import bind_features, read_features
from hitcells.importers.lss.magic import read_magic
from hitcells.importers.lss.sheet import LssSheet
from hitcells.importers.lss.weapons import read_weapon
from hitcells.importers.monsters import MAX_PASSAGES
from hitcells.importers.result import HIT_DICE, Imported, field_name
from hitcells.scenario.documents import load_json
from hitcells.text.language import Phrase, Problem

_DIE = re.compile(r"[dкkд] ?(\d{1,3})|^(\d{1,2})$")
# A remark after a number: «16 (кольчуга)», «18 со щитом».
_REMARK = re.compile(r"(?<=[\d\]]) *(?:\([^()\[\]]*[^\W\d][^()\[\]]*\)|(?![кдdk]\d)[^\W\d][^\d\[\]+]*)$")
# «15/17» and «15 (17)» are two values, not a formula.
_PAIR = re.compile(r"(\d{1,4}) ?[/(] ?(\d{1,4})\)?")


def is_character(data: Loose) -> bool:
    return data["jsonType"].word == "character" or bool(data["stats.str"].is_object and data["info"].is_object)


def read_character(wrapper: Loose) -> Imported:
    hero = Imported()
    inner = wrapper["data"]
    repeated: list[str] = []
    data = Loose(load_json(inner.raw, repeated.append)) if isinstance(inner.raw, str) else inner or wrapper
    if not data["stats"] and not data["vitality"]:
        raise Problem(Phrase("it has no statistics"))

    hero.warnings += repeated_keys(repeated)
    sheet = LssSheet(data, hero)
    levels = _read_identity(sheet)
    for ability in ABILITIES:
        stat = data[f"stats.{ability}"]
        hero.put(f"abilities.{ability}", (stat["score"] or stat.value).whole)
    for ability, score in list(hero.sheet.get("abilities", {}).items()):
        with hero.reading(ability):
            sheet.put(f"abilities.{ability}", str(score), sheet.with_bonuses(score, f"stat.{ability}.score"))
    _read_hit_die(sheet, levels)
    _read_vitality(sheet)
    _read_proficiencies(sheet)

    info = data["info"]
    subclasses = f"{info['charSubclass'].value.text} {info['charClass'].value.text}"
    calling = Calling(levels, subclasses[:500], [hero.sheet.get("race", "")], wrapper["edition"].word == "2024")
    read_features(sheet, calling)
    for weapon in data["weaponsList"].members()[:MAX_PASSAGES]:
        with hero.reading(weapon["name"].value.text[:MAX_NAME] or "weaponsList"):
            read_weapon(sheet, weapon, attacks_with(calling.features))
    with hero.reading("spells"):
        read_magic(sheet, wrapper["spells"])
    with hero.reading("powers"):
        bind_features(sheet, calling)
    return hero


def _read_identity(sheet: LssSheet) -> dict[str, int]:
    hero, info = sheet.hero, sheet.data["info"]
    race, calling = info["race"].value.text[:MAX_NAME], info["charClass"].value.text
    hero.put("name", sheet.data["name"].value.text[:MAX_NAME])
    if "name" not in hero.sheet:
        hero.put("name", (calling or race)[:MAX_NAME], "missing")
    hero.put("race", race)

    stated = info["level"].value.whole
    levels = classes.classes_in(calling, stated or 0) or classes.classes_in(info["charClass.id"].text, stated or 0)
    summed = sum(levels.values())
    hero.put("level", stated or None)
    if summed > (stated or 0):
        hero.put("level", summed, "derived")
        if stated:
            hero.warn(
                Phrase(
                    "The level is {stated}, but the classes add up to {summed}, which was taken",
                    stated=stated,
                    summed=summed,
                )
            )
    return levels


def _read_hit_die(sheet: LssSheet, levels: dict[str, int]) -> None:
    hero, vitality = sheet.hero, sheet.data["vitality"]
    written = vitality["hit-die"].value.word
    pool = " ".join(die for die, count in vitality["hp-dice-multi"].pairs() if count["max"].whole)
    dice = _dice_in(written) or _dice_in(pool)
    calling = sheet.data["info.charClass"].value.text[:MAX_NAME]
    starting = next((name for name in list(levels)[:1] if name in classes.CLASS_DICE), None)
    several = len(levels) > 1 or len(set(dice)) > 1 or "multi" in written

    if several and starting:
        hero.put("hit_die", classes.CLASS_DICE[starting], "derived")
        hero.warn(
            classes.multiclass_warning(classes.CLASS_WORDS.spelled(calling) or starting, classes.CLASS_DICE[starting])
        )
    elif several and (len(set(dice)) != 1 or dice != _dice_in(pool)):
        hero.warn(Phrase("This is a multiclass whose starting class is not known"))
    elif dice:
        hero.put("hit_die", dice[0])
        if starting and classes.CLASS_DICE[starting] != dice[0]:
            hero.warn(Phrase("The sheet's hit die, d{die}, is not the usual one for {name}", die=dice[0], name=calling))
    elif starting:
        hero.put("hit_die", classes.CLASS_DICE[starting], "derived")
        hero.warn(
            Phrase(
                "The sheet has no hit die: d{die} is that of its class, {name}",
                die=hero.sheet["hit_die"],
                name=calling or starting,
            )
        )


def _dice_in(text: str) -> list[int]:
    return [sides for found in _DIE.finditer(text) if (sides := int(found[1] or found[2])) in HIT_DICE]


def _read_vitality(sheet: LssSheet) -> None:
    hero, vitality = sheet.hero, sheet.data["vitality"]

    def written(key: str) -> str:
        text = _REMARK.sub("", vitality[key].value.text[:500])
        if pair := _PAIR.fullmatch(text):
            taken = max(pair.groups(), key=int) if key == "hp-max" else pair[1]
            hero.warn(Phrase("“{text}” holds two values, of which {taken} was taken", text=text, taken=taken))
            return taken
        return text

    with hero.reading("max_hp"):
        if written("hp-max").strip("0"):
            base = sheet.number(written("hp-max")) + sheet.number(written("hp-max-bonus") or "0")
            sheet.put("max_hp", written("hp-max"), sheet.with_bonuses(base, "hp.max"))
    with hero.reading("ac"):
        if written("ac").strip("0") or sheet.changes["ac"]:
            base = sheet.number(written("ac") or "10+[DEX]")
            if vitality["shield"].value.flag:
                base += sheet.with_bonuses(sheet.number(vitality["shield.mod"].text or "2"), "shield")
            sheet.put("ac", written("ac"), sheet.with_bonuses(base, "ac"))
    with hero.reading("speed"):
        if speed := written("speed"):
            measured = None if re.search(r"[\[+*]", speed) else distances(vitality["speed"].value.text)
            sheet.put(
                "speed", speed, sheet.with_bonuses(measured[0] if measured else sheet.number(speed), "speed.walk")
            )
    with hero.reading("initiative"):
        bonus = sheet.with_bonuses(sheet.number(written("initiative") or "[DEX]"), "initiative")
        if bonus != hero.modifier("dex"):
            sheet.put("initiative", written("initiative"), bonus)


def _read_proficiencies(sheet: LssSheet) -> None:
    for ability in ABILITIES:
        with sheet.hero.reading(f"saves.{ability}"):
            _read_bonus(sheet, f"saves.{ability}", sheet.data["saves"][ability], ability, f"save.{ability}", "save.all")
    for name, entry in sheet.data["skills"].pairs():
        if skill := SKILL_WORDS.exactly(name):
            base = entry["baseStat"].word or SKILL_ABILITIES[skill]
            with sheet.hero.reading(f"skills.{skill}"):
                _read_bonus(sheet, f"skills.{skill}", entry, base, f"skill.{name}", "check.all", f"stat.{base}.check")


def _read_bonus(sheet: LssSheet, path: str, entry: Loose, ability: str, *targets: str) -> None:
    modifier = sheet.hero.modifier(ability)
    trained = entry["isProf"].factor
    if granted := sheet.changes[f"prof.{targets[0]}"]:
        trained = max(trained, *(sheet.number(change.formula) for change in granted))
    usual = modifier + int(trained * sheet.proficiency)
    total = sheet.with_bonuses(usual + sheet.number(entry["bonusExpr"].text or "0"), *targets)
    if custom := entry["customModifier"].text:
        total = int(sheet.number(custom))
    elif entry["bonus"].whole not in (None, 0, usual, modifier):
        # Some versions of the site keep an addition here, and others an old total.
        sheet.hero.warn(
            Phrase(
                "{field}: the stored {bonus} may be stale, and was not added",
                field=field_name(path),
                bonus=entry["bonus"].text,
            )
        )
    # A skill that is left out goes by its usual ability, which the sheet may have changed.
    if total != sheet.hero.modifier(SKILL_ABILITIES.get(path.removeprefix("skills."), ability)):
        sheet.hero.put(path, total, "derived")
