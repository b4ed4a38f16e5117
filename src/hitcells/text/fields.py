"""What a person calls the fields that a file or a request spells as `max_hp` or `to_hit`."""

from hitcells.text import terms
from hitcells.text.language import Bilingual, Phrase

_LABELS = {
    "name": ("Name", "Имя"),
    "name_ru": ("In Russian", "По-русски"),
    "side": ("Side", "Сторона"),
    "level": ("Level", "Уровень"),
    "hit_die": ("Hit die", "Кость хитов"),
    "ac": ("AC", "КД"),
    "max_hp": ("Maximum HP", "Максимум хитов"),
    "cells": ("Hit cells", "Ячейки хитов"),
    "speed": ("Speed", "Скорость"),
    "abilities": ("Abilities", "Характеристики"),
    "saves": ("Saves", "Спасброски"),
    "skills": ("Skills", "Навыки"),
    "resist": ("Resistances", "Сопротивления"),
    "race": ("Race", "Раса"),
    "traits": ("Traits", "Особенности"),
    "bound": ("Traits that were read", "Прочитанные особенности"),
    "actions": ("Actions", "Действия"),
    "spells": ("Spells", "Заклинания"),
    "critical_on": ("Critical hit from", "Критическое попадание от"),
    "legendary_actions": ("Legendary actions", "Легендарные действия"),
    "legendary_resistance": ("Legendary resistance", "Легендарное сопротивление"),
    "legendary_cost": ("Legendary cost", "Цена в легендарных действиях"),
    "kind": ("Kind", "Вид"),
    "text": ("Text", "Текст"),
    "note": ("Note", "Заметка"),
    "to_hit": ("To hit", "Попадание"),
    "count": ("How many", "Количество"),
    "damage": ("Damage", "Урон"),
    "type": ("Damage type", "Вид урона"),
    "extra": ("More damage", "Дополнительный урон"),
    "on_hit": ("On a hit", "При попадании"),
    "multiattack": ("Multiattack", "Мультиатака"),
    "traumatic": ("Traumatic damage", "Травмирующий урон"),
    "injury": ("Injury", "Травма"),
    "heal": ("Healing", "Лечение"),
    "save": ("Save", "Спасбросок"),
    "dc": ("DC", "СЛ"),
    "range": ("Range", "Дальность"),
    "reach": ("Reach", "Досягаемость"),
    "distance": ("Distance", "Дистанция"),
    "area": ("Area", "Область"),
    "target": ("Target", "Цель"),
    "targets": ("Targets", "Цели"),
    "max_targets": ("Number of targets", "Число целей"),
    "slot": ("Slot level", "Уровень ячейки"),
    "recharge": ("Recharge", "Перезарядка"),
    "effects": ("Conditions and effects", "Состояния и эффекты"),
    "add_effect": ("Effect", "Эффект"),
    "rounds": ("Rounds", "Раунды"),
    "duration": ("Duration", "Длительность"),
    "days": ("Days", "Дни"),
    "spend": ("Hit dice", "Кости хитов"),
    "creatures": ("Creatures", "Существа"),
    "fights": ("Fights", "Бои"),
    "seed": ("Seed", "Зерно"),
    "q": ("Search", "Поиск"),
}


def _capital(term: Phrase) -> tuple[str, str]:
    english, russian = term.say("en"), term.say("ru")
    return english[0].upper() + english[1:], russian[0].upper() + russian[1:]


FIELD_NAMES: dict[str, Phrase] = {
    **{str(key): Bilingual(*_capital(term)) for key, term in terms.FIELDS.items()},
    **{str(key): term for table in (terms.ABILITY_NAMES, terms.SKILLS, terms.POTIONS) for key, term in table.items()},
    **{key: Bilingual(*label) for key, label in _LABELS.items()},
}
