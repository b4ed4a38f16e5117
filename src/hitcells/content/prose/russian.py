"""Brings Russian sentences to the stock phrases that the patterns expect, as `tidy` does the wording of 2024.

This is no translation, and nobody is shown it. A word that is not known stays, and so leaves its sentence to the GM.
"""

import re
from collections.abc import Callable, Sequence

from hitcells.content.prose.russian_damage import spell_damage
from hitcells.content.vocabulary import ABILITY_WORDS, CONDITION_WORDS, Vocabulary, distances, folded

_ATTACK = re.compile(
    r"(?:(?P<kind>[а-яa-z -]{0,60}(?:атак[аи]|attack|бой)[а-яa-z ,()-]{0,70}?)[:.]? ?(?:бонус:? ?)?)?"
    r"(?P<bonus>[-+–−] ?\d{1,2}(?![\dкд])|\d{1,2}(?= к попад))(?: (?:к|на) (?:попадани\w+|атаке|броску атаки))?"
)
_LENGTH = r"\d[\d,]{0,5}(?: ?(?:фт|м)\.?(?= ?/))?(?: ?/ ?\d[\d,]{0,5}(?<!,))?(?:[- ]?(?:фут\w*|фт\b\.?|метр\w*|м\b\.?))"
_ABILITY = rf"(?<!\w)({ABILITY_WORDS.pattern})(?!\w)"
_DC = r"\(?(?:со? )?(?:сл|кс|dc|сложност\w+)[.:]? ?(\d{1,2})\)?"
_SAVE = r"(?:спас(?:брос|ительн\w+ брос)|испытани)\w*"
_MUST = r"(?:долж\w+ |обязан\w* )?(?:(?:успешно )?(?:преусп|соверш|пройти|проход|сдела|выполн)\w* (?:успешн\w+ |в )?)?"
_VICTIM = r"(?:\w+ )?(?:цель|существо|она|оно)"
_SOMEONE = r"[\w-]+(?: [\w-]+){0,2}?"
_SHAPES = {"конус": "cone", "лини": "line", "куб": "cube", "сфер": "sphere", "радиус": "radius", "эманац": "emanation"}
_SHAPE = f"({'|'.join(_SHAPES)})"
_UNITS = {"раунд": "round", "минут": "minute", "час": "hour"}

_KINDS = Vocabulary({
    "aberration": r"аберраци\w+", "beast": r"звер\w+", "celestial": r"небожител\w+", "construct": r"конструкт\w*",
    "elf": r"эльф\w*", "fiend": r"исчади\w+", "humanoid": r"гуманоид\w*", "undead": r"нежит\w+",
})  # fmt: skip
_SIZES = Vocabulary({
    "tiny": r"крошечн\w+", "small": r"мал(?:еньк)?\w+", "medium": r"средн\w+", "large": r"(?:больш|крупн)\w+",
    "huge": r"огромн\w+", "gargantuan": r"(?:громадн|исполинск)\w+",
})  # fmt: skip
_FEW = Vocabulary({
    "two": "2|дв[ае]|двух|двое", "three": "3|три|трех|трое", "four": "4|четыре|четырех", "five": "5|пят[ьи]",
    "six": "6|шест[ьи]",
})  # fmt: skip


def _several(found: re.Match[str]) -> str:
    return f"up to {_FEW.find(found[1])}{found[2]}creatures"


def _feet(text: str) -> str:
    normal, long = distances(text) or (0, 0)
    return f"{normal}/{long}" if "/" in text else str(normal)


def _save(ability: str, dc: str) -> str:
    return f"must make a DC {dc} {ABILITY_WORDS.find(ability)} saving throw"


def _until(found: re.Match[str]) -> str:
    whose = "its" if found[2] or found[3] in (" цели", " существа") else "the owner's"
    return f"until the {'end' if found[1] == 'конца' else 'start'} of {whose} next turn"


Phrases = Sequence[tuple[str, str | Callable[[re.Match[str]], str]]]

# Sentences whose word order varies too much to be taken phrase by phrase.
_SENTENCES: Phrases = (
    (
        r"^если .*(?:успе|преуспе).*(оканч|заканч|законч|оконч|прекра|спад).* (?:иммунитет|невосприимчив).* 24 час.*",
        "if the save is successful or the effect ends, it is immune to this for the next 24 hours",
    ),
    (r"^.*(?:успе|преуспе).* (?:иммунитет|невосприимчив).* 24 час.*", "it is immune to this for the next 24 hours"),
    (
        rf"^{_VICTIM} (?:может |долж\w+ )?повтор\w+ (?:этот |данный )?{_SAVE} в конце (?:кажд|своего след)[^,]*"
        r"(?:,(?![^,]*помех)[^,]*(?:успе|оканч|заканч|заверш|прекращ)[^,]*)?$",
        "the target can repeat the saving throw at the end of each of its turns",
    ),
    (
        r"^(?=.*умирает)(?=.*максим\w+ .*(?:до|равен) (?:0|нуля)).*",
        "it dies if this effect reduces its hit point maximum to 0",
    ),
    (
        r"^(?:это )?(?:снижение|уменьшение) (?:длится|действует|сохраняется)"
        r".*(?:продолжительн|длительн|долг)\w+ отдых.*",
        "this reduction lasts until it finishes a long rest",
    ),
    (
        r"^если урон ядом .*до (?:0|нуля).*стабил.*отравл\w+ на (\d{1,2}) час.*парализ.*",
        r"if the poison damage reduces the target to 0 hit points, the target is stable but poisoned for \1 hours "
        "and paralyzed while poisoned",
    ),
    (r"^при успехе,? эффект (?:оканч|заканч|прекращ)[\w ]*$", "on a success, the effect ends"),
    (
        rf"^(?=.*действием)(?=.*(?:высвобо|освобо|разрыва|выбра)).*проверку {_ABILITY},? {_DC}.*",
        lambda found: f"the target can escape with a DC {found[2]} {ABILITY_WORDS.find(found[1])} check",
    ),
    (
        rf"^если .* получ\w+ (?:за один ход )?(\d{{1,3}}) .*{_SAVE} {_ABILITY},? {_DC}.*(?:отрыг|изрыг|срыг).*",
        lambda found: (
            f"if it takes {found[1]} damage or more on a single turn from inside, it {_save(found[2], found[3])} "
            "at the end of that turn or regurgitate them"
        ),
    ),
    (
        r"^если [\w -]+ умирает, проглоченн.*",
        "if it dies, a swallowed creature is no longer restrained by it and can escape from the corpse",
    ),
    (r"^гуманоид, убитый .* восста.*", "a humanoid slain by it rises"),
    (r"^.* под своим контролем не более .*", "it can have no more than some undead under its control at one time"),
    (
        rf"^{_SOMEONE} совершает проверку {_ABILITY} \((?:внимательность|восприятие)\)$",
        "it makes a wis (perception) check",
    ),
    (
        r"^.* (?:добавляет|прибавляет) \+?(\d) к (?:своему )?кд против одной (?:рукопашной )?атаки.*",
        r"it adds \1 to its AC against that attack",
    ),
    (r"^для этого .* видеть атакующего.*", "to do so, it must see the attacker and be wielding a melee weapon"),
    (rf"^.* телепортируется.* (?:до|на) ({_LENGTH}).*", lambda found: f"it teleports up to {_feet(found[1])} feet"),
)

_PHRASES: Phrases = (
    (r"(?:при )?попадани[еи] ?[:.—,-]|^(?:при )?попадани[еи]\b|(?<![\w ]{2})урон ?:(?= ?\d)", "Hit:"),
    (rf"^{_SAVE} {_ABILITY}: {_DC}", lambda found: f"the target {_save(found[1], found[2])}"),
    (rf"{_MUST}{_SAVE} (?:по |на )?{_ABILITY},? {_DC}", lambda found: _save(found[1], found[2])),
    (rf"{_MUST}{_SAVE} {_DC} (?:по |на )?{_ABILITY}", lambda found: _save(found[2], found[1])),
    (r"против этой магии|от этой магии", "against this magic"),
    (r"(?:против|от) болезни", "against disease"),
    (r"^если (?:\w+ ){0,3}?провал\w+ (?:\w+ )?на 5 (?:и|или) бол\w+", "if the save fails by 5 or more"),
    (
        r"^(?:при провале|при неудаче|(?:первый )?провал|неудача|в случае (?:провала|неудачи))(?: спасброска)?[:,]?",
        "on a failed save,",
    ),
    (r"^(?:при успе\w+|успех|в случае успеха)(?: спасброске)?[:,]?", "on a successful save,"),
    (r"(?:при|в случае) (?:провал|неуда)\w+(?: спасброск\w)?", "on a failed save"),
    (r"(?:половин\w+|вдвое меньше)[\w ]{0,24}? (?:при|в случае) успе\w+(?: спасброск\w)?", "half as much on a success"),
    (r"(?:только |лишь )?половин\w+(?: (?:\w+ )?урона|$)", "half damage"),
    (r"\((?:сл|кс)\b[^.\d]{0,30}?(?:свобо|выхода|побега|вырв)\D{0,10}(\d{1,2})\)", r"(escape DC \1)"),
    (
        r"(?:досяг\w*)\.?:? ?(\d[^;]{0,12}?(?:фут\w*|фт\.?|метр\w*|м\b\.?)|\d+)",
        lambda found: f"reach {_feet(found[1])} feet",
    ),
    (
        rf"(?:дист|дальност|диапазон|расстояни(?=е))\w*\.?:? ?({_LENGTH}|\d+ ?/ ?\d+)",
        lambda found: f"range {_feet(found[1])} feet",
    ),
    (rf"(?:в пределах|в радиусе|на расстоянии(?: до)?) ({_LENGTH})", lambda found: f"within {_feet(found[1])} feet"),
    (rf"({_LENGTH}) {_SHAPE}\w*", lambda found: f"{_feet(found[1])}-foot {_SHAPES[found[2]]}"),
    (
        rf"{_SHAPE}\w* (?:шириной[^.]{{0,16}} и )?(?:длиной |радиусом |в )?({_LENGTH})",
        lambda found: f"{_feet(found[2])}-foot {_SHAPES[found[1]]}",
    ),
    (rf"(?:оттолк|отталк|отброш)\w+ на ({_LENGTH})(?: от [\w-]+)?", lambda found: f"pushed {_feet(found[1])} feet"),
    (rf"притя\w+ на ({_LENGTH})(?: к [\w-]+)?", lambda found: f"pulled {_feet(found[1])} feet toward it"),
    (
        r"\b(?:на|в течение) (\d{1,3} )?(раунд|минут|час(?!т)|день|дн[яеи]|сут[ко])\w*",
        lambda found: f"for {found[1] or '1 '}{_UNITS.get(found[2], 'day')}",
    ),
    (r"до (конца|начала) (своего |ее |его )?следующего хода( \w+)?", _until),
    (r"в начале каждого (?:своего|ее|его) хода|в начале каждого из своих ходов", "at the start of each of its turns"),
    (r"в начале каждого хода [\w-]+", "at the start of each of the owner's turns"),
    (
        r"(?:,? (?:если|при|когда)|\() ?[\w ]{0,40}?(?:двумя рук|двух рук|обеими рук|обеих рук|двуруч)[\w ]*\)?",
        " with two hands",
    ),
    (r"(?<=damage),? (?:если|при|в|на)[\w ]{0,20}? (?:дальн|дистанц|расстоянии)[\w ]*", " at range"),
    (r"(?<=damage) (?:в|при) (?:рукопашн|ближн)\w+(?: (?:атаке|бою))?", " in melee"),
    (r",? если у роя [\w ]*половин[\w ]*", " if the swarm is bloodied"),
    (r"в пространстве роя", "in the swarm's space"),
    (
        r"(?:ее |его )?максим\w+ (?:ее |его )?хитов (?:цели )?(?:уменьш|сни[жз])\w+ на \w+, равн\w+ полученному урону",
        "the target's hit point maximum is reduced by an amount equal to the damage taken",
    ),
    (r"не может восстанавливать хиты", "can't regain hit points"),
    (r"не может (?:совершать|использовать) реакци\w", "can't take reactions"),
    (r"скорость (?:\w+ )?(?:уменьш|сниж)\w+ вдвое", "speed is halved"),
    (
        r"^пока (?:\w+ ){0,2}?(?:схвачен\w*|захват (?:не \w+|длится)|длится (?:этот )?захват),",
        "until this grapple ends,",
    ),
    (r"^(?:пока|будучи) (?:\w+ )?отравлен\w*(?: таким образом| этим ядом)?,", "while poisoned,"),
    (r",? пока (?:\w+ )?отравлен\w*(?: таким образом| этим ядом)?", " while poisoned"),
    (r"на (?:то же время|тот же срок)", "for the same duration"),
    (rf"(?:, )?(?:и|а) {_SOMEONE} не может [\w ]{{0,30}}друг\w+ цел\w+", ", and the owner can't attack another target"),
    (
        rf"(?:размер\w* )?(?:не (?:больше|крупнее) ({_SIZES.pattern})"
        rf"|({_SIZES.pattern})(?: размер\w+)? или меньш\w+)(?: размер\w+)?",
        lambda found: f"{_SIZES.find(found[1] or found[2])} or smaller",
    ),
    (r",? (?:отличн\w+ от|не являющ\w+|кроме|но не)(?= )", " other than"),
    (r"\bесли (?:цель\w?|это)(?: [—–-]| явля\w+)?(?= )", "if the target is"),
    (rf"(?<!than )(?<!или )\b({_KINDS.pattern})\b", r"a \1"),
    (r"^(?:пока (?:\w+ )?проглочен\w*,|будучи проглоченн\w+,|проглоченн\w+ (?:существо|цель))", "while swallowed,"),
    (r"проглочен\w*", "swallowed"),
    (
        r"(?:имеет|получает|обладает|у н\w+ есть) полн\w+ укрыти\w+[\w -]*",
        "has total cover against attacks and other effects outside the owner",
    ),
    (r"начина\w+ (?:превращаться|обращаться) в камень", "begins to turn to stone"),
    (r"(?<=\w) паутиной", " by webbing"),
    (rf"\b(?:до |не более |одно или )?({_FEW.pattern})((?: \w+){{0,2}}? )(?:существ|цел|враг|противник)\w*", _several),
    (r"\b(?:кажд\w+|все|всех|люб(?:ое|ой|ая|ые))\b", "each"),
    (r"^(?=(?:\w+ )?(?:существа|цели|враги|противники)\b)(?!each|[\w ]*\b(?:у|от|для) цели)", "each "),
    (r"(?<=each )(?:враг|противник)\w*", "enemy"),
    (r"\bжив\w{2,3}(?= существ)", "living"),
    (r"\b(?:или|либо|иначе)\b", "or"),
    (r"\b(?:а также|и|а)\b", "and"),
    (r"\bплюс(?: еще| дополнительн\w+)?", "plus"),
    (r"\bполучая\b", "taking"),
    (r"\bполуч[аи]\w+", "takes"),
    (r"\b(?:одн[ао] )?(?:цел[ьи]|он[ао])\b", "the target"),
    (r"\b(?:одн[ао] )?существ\w*", "creature"),
    (r"\b(?:стан\w+|стать|буд[еу]т|быть|оказ\w+|окаж\w+|упа\w+|пада\w+|счита\w+|состояние|также|то|еще)\b|[«»\"]", ""),
)


def in_stock_phrases(sentences: Sequence[str]) -> list[str]:
    read = [" ".join(folded(sentence).split()) for sentence in sentences]
    return [_reworded(text if at else _opened(text)) for at, text in enumerate(read)]


def _opened(text: str) -> str:
    """Spell the start of an attack. A translated file's tags are in English, so those words stand amid the Russian."""
    head = _ATTACK.match(text)
    if not head:
        return text
    kind = head["kind"] or ""
    modes = {"melee": "рукопаш|ближ|melee", "ranged": "дальн|дистанц|стрелк|ranged"}
    mode = " or ".join(name for name, signs in modes.items() if re.search(signs, kind))
    means = " spell" if mode and re.search("заклин|spell", kind) else ""
    return f"{mode}{means} attack: {re.sub('[–−]', '-', head['bonus'])} to hit{text[head.end() :]}".strip()


def _reworded(text: str) -> str:
    text = text.removesuffix(".")
    for pattern, phrase in _SENTENCES:
        text = re.sub(pattern, phrase, text)
    text = spell_damage(text)
    for pattern, phrase in _PHRASES:
        text = re.sub(pattern, phrase, text)
    return _KINDS.replaced_by_ids(CONDITION_WORDS.replaced_by_ids(text))
