"""The game's words as sheets and translations spell them, in English and in any Russian case."""

import re
from collections.abc import Mapping
from typing import cast, get_args

from hitcells.engine.model import names
from hitcells.engine.model.dice import Dice, DiceError, parse_dice
from hitcells.engine.model.names import DAY, HOUR, MINUTE, ROUND_SECONDS, Ability
from hitcells.text import terms

ABILITIES: tuple[Ability, ...] = get_args(Ability)
CASTING_ABILITIES: tuple[Ability, ...] = ("int", "wis", "cha")
ABILITY_NAMES = {str(ability): str(name) for ability, name in terms.ABILITY_NAMES.items()}
SECONDS = {"round": ROUND_SECONDS, "minute": MINUTE, "hour": HOUR, "day": DAY}
FEET_IN_METRE = 10 / 3  # The translations' own rate: 5 feet are 1.5 m.


class Vocabulary:
    """Ids, each with a pattern for the whole words that mean it."""

    def __init__(self, patterns: Mapping[str, str]) -> None:
        self.pattern = "(?:" + "|".join(patterns.values()) + ")"
        groups = "|".join(f"(?P<{name}>{pattern})" for name, pattern in patterns.items())
        self._words = re.compile(rf"(?<![^\W\d])(?:{groups})(?![^\W\d])")

    def find_all(self, text: str) -> list[str]:
        return list(dict.fromkeys(str(found.lastgroup) for found in self._words.finditer(folded(text))))

    def find(self, text: str) -> str | None:
        found = self._words.search(folded(text))
        return found.lastgroup if found else None

    def spelled(self, text: str) -> str:
        """The first of these words in a text, as it stands there."""
        found = self._words.search(folded(text))
        return text[found.start() : found.end()] if found else ""

    def exactly(self, text: str) -> str | None:
        found = self._words.fullmatch(folded(text).strip(" .:"))
        return found.lastgroup if found else None

    def replaced_by_ids(self, text: str) -> str:
        return self._words.sub(lambda found: str(found.lastgroup), folded(text))

    def removed_from(self, text: str) -> str:
        return self._words.sub(" ", folded(text))


def folded(text: str) -> str:
    return text.lower().replace("ё", "е")


def is_russian(text: str) -> bool:
    return len(re.findall("[а-яА-Я]", text)) > len(re.findall("[a-zA-Z]", text)) / 2


ABILITY_WORDS = Vocabulary({
    "str": "str(?:ength)?|сил(?:[аыеу]|ой)?",
    "dex": r"dex(?:terity)?|лов|лвк|ловк(?:ост\w+)?",
    "con": r"con(?:stitution)?|тел|тлс|телосл\w*|вын(?:осливост\w+)?",
    "int": r"int(?:elligence)?|инт(?:еллект\w*)?",
    "wis": r"wis(?:dom)?|мдр|муд(?:р|рост\w+)?",
    "cha": r"cha(?:risma)?|хар(?:изм\w+)?|хрз",
})  # fmt: skip


def ability_in(text: str) -> Ability | None:
    return cast(Ability | None, ABILITY_WORDS.find(text))


SKILL_WORDS = Vocabulary({
    "acrobatics": "acrobatics|acr|акробатика",
    "animal_handling": "animal[ _-]?handling|ani|(?:уход за|обращение с) животными|дрессировка",
    "arcana": "arcana|arc|магия|аркана|тайная магия",
    "athletics": "athletics|ath|атлетика",
    "deception": "deception|dec|обман",
    "history": "history|his|история",
    "insight": "insight|ins|проницательность|проницание",
    "intimidation": "intimidation|itm|запугивание",
    "investigation": "investigation|inv|анализ|расследование|исследование",
    "medicine": "medicine|med|медицина",
    "nature": "nature|nat|природа",
    "perception": "perception|prc|внимательность|восприятие|внимание",
    "performance": "performance|prf|выступление|исполнение",
    "persuasion": "persuasion|per|убеждение",
    "religion": "religion|rel|религия",
    "sleight_of_hand": "sleight[ _-]?of[ _-]?hand|slt|ловкость рук",
    "stealth": "stealth|ste|скрытность",
    "survival": "survival|sur|выживание",
})  # fmt: skip

# The engine's table, to be asked about any word of a file.
SKILL_ABILITIES = {str(skill): str(ability) for skill, ability in names.SKILL_ABILITIES.items()}

_ENERGY = r"(?: энерги\w+)?"
DAMAGE_WORDS = Vocabulary({
    "acid": r"acid|кислот\w*",
    "bludgeoning": r"bludgeoning|дроб(?:ящ\w*)?|ударн\w+",
    "cold": r"cold|холод\w*",
    "fire": r"fire|огонь|огн(?:ем|ю|я|ен\w+)",
    "force": r"force|силов\w+(?: пол\w+)?|(?:чистой )?силой|сила|силе",
    "lightning": r"lightning|электр\w*|молни\w+",
    "necrotic": rf"necrotic|некро\w*{_ENERGY}",
    "piercing": r"piercing|кол(?:ющ\w*|от\w+)?|проникающ\w+",
    "poison": r"poison|яд(?:ом|а|у|ы|овит\w+)?",
    "psychic": rf"psychic|псих\w*{_ENERGY}",
    "radiant": rf"radiant|излуч\w*|лучист\w+{_ENERGY}|сияни\w+|сияющ\w+|свет(?:ом|у)?",
    "slashing": r"slashing|руб(?:ящ\w*)?|реж(?:ущ\w*)?",
    "thunder": r"thunder|звук\w*|гром(?:ом|у|а|ов\w+)?",
})  # fmt: skip

CONDITION_WORDS = Vocabulary({
    "blinded": r"blinded|ослеп\w*|слепот\w+",
    "charmed": r"charmed|(?:о|за)чарова\w+|обворож\w+",
    "deafened": r"deafened|оглох\w*|глухот\w+",
    "exhaustion": r"exhaust(?:ion|ed)|истощ\w+|утомл\w+",
    "frightened": r"frightened|испуг\w*|напуга\w+|страх\w?",
    "grappled": r"grappled|схвач\w+|захва[тч]\w*",
    "incapacitated": r"incapacitated|недееспособ\w+",
    "invisible": r"invisible|невидим\w*",
    "paralyzed": r"paraly[zs]ed|парали[зч]\w*",
    "petrified": r"petrified|окамен\w+",
    "poisoned": r"poisoned|отравл\w+",
    "prone": r"prone|сби\w+ с ног|(?:лежащ\w+ |падение )?ничком|опрокин\w+|опрокидыв\w+|распласт\w+",
    "restrained": r"restrained|опут\w+|обездвиж\w+",
    "stunned": r"stunned|ошеломл\w+|оглуш\w+",
    "unconscious": r"unconscious|бессозна\w+|без сознания|(?:потер\w+|теря\w+) сознани\w",
})  # fmt: skip

_LENGTH = re.compile(r"(\d{1,6}(?:[.,]\d{1,2})?)(?: ?/ ?(\d{1,6}(?:[.,]\d{1,2})?))?[ -]?(м\b|метр|m\b|met)?")


def distances(text: str) -> tuple[int, int] | None:
    """The first distance in a text, normal and long, in feet: `30 ft.`, `24/96 м`."""
    found = _LENGTH.search(re.sub(r"(?<=\d) ?(?:фт|ft|м|m)\.? ?/", "/", text.lower()))
    if not found:
        return None
    rate = FEET_IN_METRE if found[3] else 1
    normal, long = (round(float(number.replace(",", ".")) * rate) for number in (found[1], found[2] or found[1]))
    return normal, long


def dice_or_none(text: str) -> Dice | None:
    """Plain dice as a book prints them."""
    try:
        return parse_dice(text.lower().translate(str.maketrans("kд–—", "dd--", " ")))
    except DiceError:
        return None
