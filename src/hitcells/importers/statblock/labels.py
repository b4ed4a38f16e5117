"""The labels and headings of stat blocks, as books and translations spell them."""

import re

from hitcells.content.vocabulary import Vocabulary

_DAMAGE = r"(?: (?:к |от )?(?:урон[ау]?|повреждени(?:ям|й|ю)))?"
_LABELS = {
    "ac": r"armou?r class|ac|класс (?:доспехов|доспеха|защиты|брони)|кд|кз|кб",
    "hp": r"hit points|hp|хиты|хп|хит[- ]?по[ий]нты|(?:очки|пункты) (?:здоровья|жизни)|здоровье|оз|пз",
    "hit_dice": r"hit dice|кости хитов",
    "speed": r"speed|скорость",
    "initiative": r"initiative|инициатива",
    "saves": r"saving throws|saves|спасброски|спасительные броски|испытания",
    "skills": r"skills|навыки",
    "immune": (
        r"(?:damage |condition )?immunit(?:ies|y)|состояни[ея](?=:)"
        rf"|(?:иммунитеты?|невосприимчивост[ьи])(?: (?:к |от )?состояни(?:ям|й|ю|я)|{_DAMAGE})"
    ),
    "resist": rf"(?:damage )?resistances?|(?:сопротивлени[ея]|сопротивляемость|устойчивост[ьи]){_DAMAGE}",
    "vulnerable": rf"(?:damage )?vulnerabilit(?:ies|y)|уязвимост[ьи]{_DAMAGE}",
    "senses": r"senses|чувства",
    "languages": r"languages?|языки?",
    "challenge": r"challenge(?: rating)?|cr|(?:(?:уровень|показатель|класс|рейтинг) )?опасност[ьи]|вызов|по|ко",
    "proficiency": r"proficiency(?: bonus)?|pb|бонус (?:мастерства|владения|умения)|бм",
    "gear": r"gear|снаряжение|инвентарь",
    "habitat": r"habitat|environment|среда обитания|мест\w+ обитания",
    "treasure": r"treasure|сокровища",
    "source": r"source|источник",
    "about": r"(?:size|type|alignment|размер|тип|вид|мировоззрение)(?=:)",
}
LABEL = re.compile(
    "(?:" + "|".join(f"(?P<{name}>{pattern})" for name, pattern in _LABELS.items()) + r")(?![^\W\d])"
    r"(?: ?\([^\W\d]{2}\))?[ :.—|]*(?:[-–] )?",  # «Класс Доспеха (КД) - 15»
    re.IGNORECASE,
)
# A label in the middle of a line, as in "AC 15 Initiative +2 (12)".
INNER_LABEL = re.compile(
    r"(?<=[\d).,;|] )(?=(?:Hit Points|HP|Speed|Initiative|Хиты|ХП|Скорость|Инициатива|Armou?r Class|AC|КД)[ :]+[-+\d]"
    r"|(?:STR|СИЛ)[ :]+(?:\d|DEX|ЛОВ))"
    # These go by their capital, whatever stands before them.
    r"|(?<=\S )(?<!Damage )(?<!Condition )(?=(?:CR|ПО|Вызов)[ :]+\d"
    r"|(?:Saving Throws|Skills|Senses|Languages|Challenge|Proficiency Bonus|Gear|(?:Damage|Condition) [IRV]\w+"
    r"|Immunities|Resistances|Vulnerabilities|Спасброски|Навыки|Чувства|Языки|Опасность|Бонус мастерства|Снаряжение"
    r"|Иммунитеты?|Невосприимчивост[ьи]|Сопротивлени[ея]|Устойчивост[ьи]|Уязвимост[ьи])[ :])"
)
# Copying from a web page may lose the space after a label.
GLUED_LABEL = re.compile(
    r"^(Спасброски|Навыки|Чувства|Языки|(?:Иммунитет|Сопротивление|Уязвимость)(?: к)? (?:урону|состоянию|состояниям)"
    r"|Saving Throws|Skills|Senses|Languages|(?:Damage|Condition) \w+?(?:ities|nces))(?=[^\W\d])"
)

SECTIONS = Vocabulary({
    "trait": "traits|special traits|features|свойства|особенности|черты|способности|умения",
    "action": "actions?|attacks|действи[яе]|атаки",
    "bonus": "bonus actions?|бонусн(?:ые|ое) действи[яе]",
    "reaction": "reactions?|реакци[ия]|ответные действия",
    "legendary": "legendary actions?|легендарные действия",
    "lair": "lair actions?|действия логова|действия в логове",
    "other": (
        "regional effects|mythic actions|villain actions|description|lore|логово"
        "|эффекты логова|(?:местные|региональные) эффекты|мифические действия|описание|комментарии"
    ),
})  # fmt: skip

SIZE = re.compile(
    r"(?:tiny|small|medium|large|huge|gargantuan|крошечн|крохотн|маленьк|мал[аыо]|небольш|средн|больш|крупн|огромн"
    r"|громадн|гигантск|исполинск|колоссальн)",
    re.IGNORECASE,
)
KIND = re.compile(
    r"aberration|beast|celestial|construct|dragon|elemental|fey|fiend|giant|humanoid|monstrosity|ooze|plant|undead"
    r"|аберрац|звер|животн|небожит|конструкт|дракон|элементал|фе[яи]|исчади|великан|гуманоид|монстр|чудовищ|слиз"
    r"|растени|нежить",
    re.IGNORECASE,
)
