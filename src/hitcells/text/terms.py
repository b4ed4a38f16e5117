"""The rule book's words in both languages, and the way back from a word to its key.

They stand here and not in a catalogue, since one English word can be two Russian ones, and each has its synonyms.
"""

from collections.abc import Mapping
from typing import Any, TypeVar

from hitcells.engine.model.names import (
    Ability,
    BasicAction,
    Condition,
    DamageType,
    ExposureCause,
    Injury,
    PotionKind,
    Purpose,
    RestKind,
    Skill,
    Status,
)
from hitcells.engine.model.questions import Reason
from hitcells.text.language import Bilingual
from hitcells.text.search import fold

Key = TypeVar("Key")


class Term(Bilingual):
    """A word as it is shown, and the others, in either language, by which it is found."""

    def __init__(self, en: str, ru: str, *synonyms: str) -> None:
        super().__init__(en, ru)
        self.spellings = (en, ru, *synonyms)


CONDITIONS: dict[Condition, Term] = {
    "blinded": Term("Blinded", "Ослеплён", "ослеплённый", "ослепление", "слепота"),
    "charmed": Term("Charmed", "Очарован", "очарованный", "очарование"),
    "deafened": Term("Deafened", "Оглох", "оглохший", "глухота"),
    "exhaustion": Term("Exhaustion", "Истощение", "exhausted", "истощён", "истощённый"),
    "frightened": Term("Frightened", "Испуган", "испуганный", "напуган", "испуг"),
    "grappled": Term("Grappled", "Схвачен", "схваченный", "захват"),
    "incapacitated": Term("Incapacitated", "Недееспособен", "недееспособный", "недееспособность"),
    "invisible": Term("Invisible", "Невидим", "невидимый", "невидимость"),
    "paralyzed": Term("Paralyzed", "Парализован", "paralysed", "парализованный", "паралич"),
    "petrified": Term("Petrified", "Окаменел", "окаменевший", "окаменение"),
    "poisoned": Term("Poisoned", "Отравлен", "отравленный", "отравление"),
    "prone": Term("Prone", "Ничком", "сбит с ног", "сбитый с ног", "сбивание с ног", "лежащий ничком"),
    "restrained": Term("Restrained", "Опутан", "опутанный", "опутывание", "обездвижен"),
    "stunned": Term("Stunned", "Ошеломлён", "ошеломлённый", "ошеломление"),
    "unconscious": Term("Unconscious", "Без сознания", "бессознательный", "бессознательность", "потеря сознания"),
    "bloodied": Term("Bloodied", "Окровавлен", "окровавленный"),
    "exposed": Term("Exposed", "Уязвим", "уязвимый"),
    "burning": Term("Burning", "Горит", "горение", "горящий"),
    "soaked": Term("Soaked", "Промок", "промокший"),
    "common_cold": Term("Common cold", "Простуда", "простужен"),
    "frozen": Term("Frozen", "Замёрз", "замёрзший"),
    "sniping": Term("Sniper mode", "Режим снайпера", "снайпер"),
    "dodging": Term("Dodging", "Уворот", "dodge", "уклонение"),
    "rallied": Term("Rallied", "Прилив сил", "воспрял"),
    "on_feet": Term("On its feet", "На ногах"),
    "disarmed": Term("Disarmed", "Без оружия", "обезоружен", "безоружен"),
    "hiding": Term("Hiding", "Прячется"),
    "in_darkness": Term("In darkness", "В темноте"),
    "concentrating": Term("Concentrating", "Концентрация", "concentration"),
}

INJURIES: dict[Injury, Term] = {
    "bleeding": Term("bleeding", "обильное кровотечение", "кровотечение"),
    "leg": Term("leg wound", "ранение в ногу", "нога"),
    "arm": Term("arm wound", "ранение в руку", "рука"),
    "head": Term("head wound", "ранение в голову", "голова"),
    "body": Term("body injury", "травма тела", "тело"),
    "burns": Term("severe burns", "серьёзные ожоги", "ожоги"),
    "beheaded": Term("beheading", "обезглавливание", "обезглавлен"),
}

DAMAGE_TYPES: dict[DamageType, Term] = {
    "acid": Term("acid", "кислота", "кислотой", "кислотный", "кислоте", "кислоты"),
    "bludgeoning": Term("bludgeoning", "дробящий", "дробящего", "дробящему", "дробящим"),
    "cold": Term("cold", "холод", "холодом", "холоду", "холода"),
    "fire": Term("fire", "огонь", "огнём", "огненный", "огню", "огня"),
    "force": Term("force", "силовое поле", "силовым полем", "силовой", "силового", "силовому полю"),
    "lightning": Term("lightning", "электричество", "электричеством", "электричеству", "молния", "молнией"),
    "necrotic": Term("necrotic", "некротический", "некротическая энергия", "некротической энергией", "некротического"),
    "piercing": Term("piercing", "колющий", "колющего", "колющему", "колющим"),
    "poison": Term("poison", "яд", "ядом", "яду", "яда", "ядовитый"),
    "psychic": Term("psychic", "психический", "психическая энергия", "психической энергией", "психического"),
    "radiant": Term("radiant", "излучение", "излучением", "излучению", "свет", "светом"),
    "slashing": Term("slashing", "рубящий", "рубящего", "рубящему", "рубящим", "режущий"),
    "thunder": Term("thunder", "звук", "звуком", "звуку", "гром", "громом"),
}

ABILITY_NAMES: dict[Ability, Term] = {
    "str": Term("Strength", "Сила", "силы"),
    "dex": Term("Dexterity", "Ловкость", "ловкости"),
    "con": Term("Constitution", "Телосложение", "телосложения"),
    "int": Term("Intelligence", "Интеллект", "интеллекта"),
    "wis": Term("Wisdom", "Мудрость", "мудрости", "муд"),
    "cha": Term("Charisma", "Харизма", "харизмы"),
}

ABILITIES: dict[Ability, Term] = {
    ability: Term(ability.upper(), short, *name.spellings)
    for (ability, name), short in zip(ABILITY_NAMES.items(), ("СИЛ", "ЛОВ", "ТЕЛ", "ИНТ", "МДР", "ХАР"), strict=True)
}

SKILLS: dict[Skill, Term] = {
    "acrobatics": Term("Acrobatics", "Акробатика"),
    "animal_handling": Term("Animal Handling", "Уход за животными", "обращение с животными"),
    "arcana": Term("Arcana", "Магия", "аркана", "тайная магия"),
    "athletics": Term("Athletics", "Атлетика"),
    "deception": Term("Deception", "Обман"),
    "history": Term("History", "История"),
    "insight": Term("Insight", "Проницательность"),
    "intimidation": Term("Intimidation", "Запугивание"),
    "investigation": Term("Investigation", "Анализ", "расследование"),
    "medicine": Term("Medicine", "Медицина"),
    "nature": Term("Nature", "Природа"),
    "perception": Term("Perception", "Внимательность", "восприятие", "внимание"),
    "performance": Term("Performance", "Выступление"),
    "persuasion": Term("Persuasion", "Убеждение"),
    "religion": Term("Religion", "Религия"),
    "sleight_of_hand": Term("Sleight of Hand", "Ловкость рук"),
    "stealth": Term("Stealth", "Скрытность"),
    "survival": Term("Survival", "Выживание"),
}

PURPOSES: dict[Purpose, Term] = {
    "pool": Term("pool of hit points", "запас хитов"),
    "chance": Term("chance", "случай"),
    "attack": Term("attack", "атака"),
    "damage": Term("damage", "урон"),
    "save": Term("save", "спасбросок", "saving throw"),
    "heal": Term("healing", "лечение"),
    "initiative": Term("initiative", "инициатива"),
    "check": Term("check", "проверка"),
    "stealth": Term("Stealth", "Скрытность"),
    "medicine": Term("Medicine", "Медицина"),
    "cell_save": Term("cell save", "спасбросок за ячейку жизни"),
    "death_one": Term("Death One", "Смерть раз", "смерть 1", "death 1"),
    "death_two": Term("Death Two", "Смерть два", "смерть 2", "death 2"),
    "death_save": Term("death save", "спасбросок от смерти", "спасбросок смерти"),
    "concentration": Term("concentration", "концентрация"),
    "wake": Term("time to wake", "время до пробуждения"),
    "hit_dice": Term("hit dice", "кости хитов", "hit die", "кость хитов"),
    "burning": Term("burning", "горение"),
    "burns_save": Term("save against burns", "спасбросок от ожогов"),
    "cold_check": Term("check against a cold", "проверка на простуду"),
    "maim_check": Term("maiming check", "проверка на увечье"),
    "injury_save": Term("save against injury", "спасбросок от травмы"),
    "recharge": Term("recharge", "перезарядка"),
    "attack_count": Term("number of attacks", "число атак"),
    "bonus_die": Term("added die", "добавочная кость к броску"),
    "escape": Term("escape", "попытка вырваться"),
    "temp_hp": Term("temporary HP", "временные хиты"),
}

STATUSES: dict[Status, Term] = {
    "up": Term("up", "в сознании"),
    "dying": Term("dying", "умирает", "при смерти"),
    "stable": Term("stable", "стабилизирован", "стабилен"),
    "dead": Term("dead", "мёртв", "погиб"),
}

BASIC_ACTIONS: dict[BasicAction, Term] = {
    "dodge": Term("Dodge", "Уворот", "уклонение"),
    "dash": Term("Dash", "Рывок"),
    "disengage": Term("Disengage", "Отход"),
    "hide": Term("Hide", "Засада", "спрятаться"),
    "help": Term("Help", "Помощь"),
    "extinguish": Term("Put out", "Потушить"),
    "medicine": Term("Medicine", "Медицина", "first aid", "первая помощь"),
    "kit": Term("Healer's kit", "Комплект целителя", "медицинский набор"),
    "potion": Term("Potion", "Зелье"),
    "escape": Term("Escape a grapple", "Вырваться из захвата"),
    "unarmed": Term("Unarmed strike", "Безоружный удар"),
    "grapple": Term("Grapple", "Захват"),
    "shove": Term("Shove", "Толчок"),
    "cast": Term("Spell", "Заклинание"),
    "simple": Term("Simple action", "Простое действие"),
    "other": Term("Other action", "Другое действие"),
}

_GM = Term("the GM's word", "слово мастера")

REASONS: dict[Reason, Term] = {
    **dict(CONDITIONS.items()),
    "effect": Term("an effect", "эффект"),
    "help": BASIC_ACTIONS["help"],
    "gm": _GM,
    "leg": INJURIES["leg"],
    "head": Term("aiming at the head", "удар в голову"),
    "long_range": Term("long range", "большая дистанция"),
    "close_quarters": Term("an enemy close by", "враг вплотную"),
    "careful": Term("great care", "особая осторожность"),
    "magic_resistance": Term("magic resistance", "сопротивление магии"),
    "half": Term("half cover", "укрытие на половину"),
    "three_quarters": Term("three-quarters cover", "укрытие на три четверти"),
}

# The powers that a flat field of a sheet stands for.
POWERS: dict[str, Term] = {
    "magic_resistance": Term("Magic Resistance", "Сопротивление магии"),
    "evasion": Term("Evasion", "Увёртливость"),
    "legendary_resistance": Term("Legendary Resistance", "Легендарное сопротивление"),
}

EXPOSURE_CAUSES: dict[ExposureCause, Term] = {
    "surprised": Term("surprised", "застигнут врасплох"),
    "cell_save": Term("a failed cell save", "провал спасброска за ячейку жизни"),
    "gm": _GM,
    "burning": CONDITIONS["burning"],
    "frozen": CONDITIONS["frozen"],
    "sniping": CONDITIONS["sniping"],
    "body": INJURIES["body"],
    "burns": INJURIES["burns"],
}

STEPS: dict[int, Term] = {
    1: Term("ranged attacks and spells", "стрельба и заклинания"),
    2: Term("melee", "ближний бой"),
    3: Term("other actions", "прочие действия"),
    4: Term("movement", "перемещение"),
    5: Term("actions after moving", "действия после перемещения"),
}

POTIONS: dict[PotionKind, Term] = {
    "weak": Term("weak potion", "слабое зелье лечения", "слабое", "слабое зелье"),
    "medium": Term("medium potion", "среднее зелье лечения", "среднее", "среднее зелье"),
    "strong": Term("strong potion", "сильное зелье лечения", "сильное", "сильное зелье"),
}

RESTS: dict[RestKind, Term] = {
    "short": Term("Short rest", "Короткий отдых", "короткий"),
    "long": Term("Long rest", "Продолжительный отдых", "продолжительный", "длинный", "долгий"),
}

# What the `set` command can override, and the amount of damage or healing.
FIELDS: dict[str, Term] = {
    "place": Term("place", "место"),
    "engaged": Term("engagements", "схватки"),
    "in_aura": Term("who is in the aura", "кто в ауре"),
    "circumstances": Term("surroundings", "обстановка"),
    "amount": Term("the amount", "величина"),
    "warm_clothes": Term("warm clothes", "тёплая одежда"),
    "sheltered": Term("shelter", "укрытие от непогоды"),
    "hidden": Term("hidden from players", "скрытие от игроков"),
    "notes": Term("notes", "заметки"),
    "dice": Term("dice", "кости"),
    "reactions": Term("reactions", "реакции"),
    "status": Term("status", "состояние"),
    "hp": Term("HP", "хиты"),
    "temp_hp": PURPOSES["temp_hp"],
    "exhaustion": Term("exhaustion", "истощение"),
    "successes": Term("successes", "успехи"),
    "failures": Term("failures", "провалы"),
    "death_dc": Term("death save DC", "СЛ спасброска от смерти"),
    "hit_dice": PURPOSES["hit_dice"],
    "kit_uses": Term("kit uses", "применения комплекта целителя"),
    "lessons": Term("firearm lessons", "уроки стрельбы"),
    "initiative": PURPOSES["initiative"],
    "potions": Term("potions", "зелья"),
    "slots": Term("spell slots", "ячейки заклинаний"),
    "uses": Term("uses of actions", "использования действий"),
}

# The answers to a choice, and the values of `dice` and `reactions`.
OPTIONS: dict[str, Term] = {
    "yes": Term("yes", "да"),
    "no": Term("no", "нет"),
    "program": Term("by the program", "бросает программа"),
    "hand": Term("by hand", "вручную"),
    "always": Term("always", "всегда"),
    "never": Term("never", "никогда"),
    "ask": Term("ask", "спрашивать"),
}

HEALTH_WORDS: dict[str, Term] = {
    "unhurt": Term("unhurt", "без ран"),
    "hurt": Term("hurt", "лёгкие раны"),
    "badly_hurt": Term("badly hurt", "тяжёлые раны"),
    "down": Term("down", "без сознания"),
    "dead": STATUSES["dead"],
}

TABLES: dict[str, Mapping[Any, Term]] = {
    "conditions": CONDITIONS,
    "injuries": INJURIES,
    "damage_types": DAMAGE_TYPES,
    "abilities": ABILITIES,
    "ability_names": ABILITY_NAMES,
    "skills": SKILLS,
    "purposes": PURPOSES,
    "statuses": STATUSES,
    "basic_actions": BASIC_ACTIONS,
    "reasons": REASONS,
    "exposure_causes": EXPOSURE_CAUSES,
    "steps": STEPS,
    "potions": POTIONS,
    "rests": RESTS,
    "fields": FIELDS,
    "options": OPTIONS,
    "health_words": HEALTH_WORDS,
}


def spellings(table: Mapping[Key, Term]) -> dict[str, Key]:
    """Map each word for an entry of `table`, its key included, to that key. Look a word up by its `fold`."""
    return {fold(word): key for key, term in table.items() for word in (str(key), *term.spellings)}


def health_word(status: Status, hp: int, max_hp: int, bloodied: bool) -> Term:
    """Say how a creature looks. Dying and stable look the same, since a death save's outcome is private."""
    if status != "up":
        return HEALTH_WORDS["dead" if status == "dead" else "down"]
    if bloodied or hp * 2 <= max_hp:
        return HEALTH_WORDS["badly_hurt"]
    return HEALTH_WORDS["hurt" if hp < max_hp else "unhurt"]
