"""The traits that have no rules, each with its Russian name."""

from hitcells.content.traits.entry import ruleless

_MOVEMENT = {
    "Air Form": "Воздушное тело",
    "Amorphous": "Аморфность|Аморфный",
    "Earth Glide": "Скольжение сквозь землю",
    "Ice Walk": "Хождение по льду",
    "Incorporeal Movement": "Бестелесное перемещение",
    "Running Leap": "Прыжок с разбега",
    "Spider Climb": "Паучье лазание",
    "Standing Leap": "Прыжок с места",
    "Tree Stride": "Путешествие через деревья",
    "Tunneler": "Прокладывание туннелей",
    "Water Form": "Водяное тело",
}

_INCLUDED = {"Brute": "Громила", "Heated Weapons": "Раскалённое оружие"}

_MANUAL = {
    "Antimagic Susceptibility": "Восприимчивость к антимагии",
    "Blind Senses": "Слепые чувства",
    "Bound": "Связь с амулетом",
    "Confer Fire Resistance": "Дарование сопротивления огню",
    "Grasping Tendrils": "Хватающие отростки",
    "Ooze Cube": "Куб слизи",
    "Spell Storing": "Хранение заклинания",
    "Water Susceptibility": "Восприимчивость к воде",
}

# Breathing, light, lore, and what happens before a fight or long after it.
_FLAVOUR = {
    "Amphibious": "Амфибия",
    "Beast of Burden": "Вьючное животное",
    "Divine Awareness": "Божественная осведомлённость",
    "Elemental Demise": "Гибель элементаля",
    "Ephemeral": "Эфемерность",
    "Ethereal Sight": "Эфирное зрение",
    "False Appearance": "Обманчивая внешность|Ложный облик",
    "Faultless Tracker": "Безупречный следопыт",
    "Hellish Rejuvenation": "Адское возрождение",
    "Hold Breath": "Задержка дыхания",
    "Illumination": "Свечение",
    "Iron Scent": "Чутьё на железо",
    "Labyrinthine Recall": "Память лабиринта",
    "Limited Amphibiousness": "Ограниченная амфибийность",
    "Limited Telepathy": "Ограниченная телепатия",
    "Mimicry": "Подражание",
    "Night Hag Items": "Предметы ночной карги",
    "Probing Telepathy": "Проникающая телепатия",
    "Rejuvenation": "Возрождение",
    "Sense Magic": "Чувство магии",
    "Shark Telepathy": "Акулья телепатия",
    "Shielded Mind": "Защищённый разум",
    "Siege Monster": "Осадное чудовище",
    "Speak with Beasts and Plants": "Разговор со зверями и растениями",
    "Telepathic Bond": "Телепатическая связь",
    "Transparent": "Прозрачность",
    "Treasure Sense": "Чутьё на сокровища",
    "Variable Illumination": "Переменное свечение",
    "Wakeful": "Бодрствование",
    "Water Breathing": "Подводное дыхание",
    "Web Sense": "Чувство паутины",
}

TRAITS = [
    *ruleless("movement", _MOVEMENT),
    *ruleless("included", _INCLUDED),
    *ruleless("manual", _MANUAL),
    *ruleless("flavour", _FLAVOUR),
]
