"""Traits that sway a roll, or bend what fits into a turn."""

from hitcells.content.traits.entry import Made, fixed, power, read
from hitcells.content.traits.said import Said
from hitcells.engine.model import features as f
from hitcells.engine.model.dice import Dice
from hitcells.engine.model.names import Circumstance
from hitcells.engine.model.sheet import modifier
from hitcells.engine.model.when import Tag, When, Who


def _attacks(when: When) -> f.Sway:
    return f.Sway(rolls=("attack",), when=when)


def _saves(*against: Tag, only: tuple[Tag, ...] = ()) -> f.Sway:
    return f.Sway(rolls=("save",), when=When(any_tags=against, tags=only))


def _within(place: Circumstance, *tags: Tag) -> When:
    return When(me=Who(has_any=(place, "in_darkness")) if place == "dim_light" else Who(has=(place,)), tags=tags)


def _dazzled(light: Circumstance) -> tuple[f.Sway, f.Sway]:
    return (
        f.Sway(rolls=("attack",), way="disadvantage", when=_within(light)),
        f.Sway(rolls=("check",), way="disadvantage", when=_within(light, "perception")),
    )


def _camouflage(place: Circumstance) -> f.Sway:
    return f.Sway(rolls=("check",), when=_within(place, "stealth"))


def _shadow_stealth(said: Said) -> Made:
    hides = f.Allow(basic=("hide",), when=_within("dim_light"))
    if not said.has(r"\+\d"):
        return power(hides)
    better = said.number(r"\+#") - said.sheet.skills.get("stealth", modifier(said.sheet, "dex"))
    return power(hides, f.Add(to=("check",), amount=Dice((), better), when=_within("dim_light", "stealth")))


_KEEN = f.Sway(rolls=("check",), when=When(tags=("perception",)))
_DARK = Who(under=("darkness",))
_IN_DARKNESS = [f.See(feet=120, blind=True, when=when) for when in (When(me=_DARK), When(other=_DARK))]
MANY_HEADS = _saves("blinded", "charmed", "deafened", "frightened", "stunned", "unconscious")

TRAITS = [
    fixed("Pack Tactics", "Тактика стаи|Стайная тактика", _attacks(When(tags=("flanked",)))),
    fixed(
        "Blood Frenzy",
        "Кровавое бешенство|Кровавое безумие|Кровавая ярость|Жажда крови",
        _attacks(When(tags=("melee",), other=Who(has=("hurt",)))),
    ),
    fixed("Ambusher", "Засадник|Мастер засад|Нападение из засады", _attacks(When(other=Who(has=("ambushed",))))),
    fixed("Grappler", "Борец", _attacks(When(me=Who(has=("grappler",))))),
    fixed(
        "Assassinate",
        "Ликвидация|Убийство",
        _attacks(When(other=Who(has=("yet_to_act",)))),
        f.Sway(rolls=("attack",), way="critical", when=When(other=Who(has=("surprised",)))),
    ),
    fixed(
        "Sunlight Sensitivity", "Чувствительность к солнечному свету|Чувствительность к солнцу", *_dazzled("sunlight")
    ),
    fixed("Light Sensitivity", "Чувствительность к свету", *_dazzled("bright_light"), *_dazzled("sunlight")),
    fixed(
        "Sunlight Weakness",
        "Слабость на солнечном свету|Слабость на солнце",
        f.Sway(rolls=("attack", "check", "save"), way="disadvantage", when=_within("sunlight")),
    ),
    fixed("Brave", "Храбрость|Храбрый|Отвага", _saves("frightened")),
    fixed(
        "Steadfast",
        "Непоколебимость",
        f.Defend(way="immune", conditions=("frightened",), when=When(me=Who(has=("accompanied",)))),
    ),
    fixed("Dark Devotion", "Тёмная преданность", _saves("charmed", "frightened")),
    fixed(
        "Fey Ancestry",
        "Наследие фей|Фейское происхождение",
        _saves("charmed"),
        f.Defend(way="unaffected", when=When(tags=("sleep", "magical"))),
    ),
    fixed(
        "Duergar Resilience",
        "Дуэргарская устойчивость|Стойкость дуэргаров",
        _saves("poison", "spell", "illusion", "charmed", "paralyzed"),
    ),
    fixed("Gnome Cunning", "Гномья хитрость", _saves("int", "wis", "cha", only=("magical",))),
    fixed("Sure-Footed", "Устойчивость|Твёрдая поступь|Уверенный шаг", _saves("str", "dex", only=("prone",))),
    fixed("Turn Resistance", "Сопротивление изгнанию", _saves("turn_undead")),
    fixed("Turn Defiance", "Непокорность изгнанию|Защита от изгнания", _saves("turn_undead"), manual=True),
    fixed("Two Heads|Two-Headed", "Две головы|Двухголовый|Двуглавый", _KEEN, MANY_HEADS),
    fixed(
        "Keen Senses",
        "Острые чувства|Обострённые чувства",
        _KEEN,
        wording=r"^[\w ]+ has advantage on wisdom \(perception\) checks that rely on [\w ,]+\.$",
    ),
    fixed("Keen Hearing", "Острый слух|Тонкий слух", _KEEN),
    fixed("Keen Sight", "Острое зрение", _KEEN),
    fixed("Keen Smell", "Тонкий нюх|Острый нюх|Острое обоняние", _KEEN),
    fixed("Keen Hearing and Sight", "Острый слух и зрение|Острые слух и зрение", _KEEN),
    fixed(
        "Keen Hearing and Smell",
        "Острый слух и тонкий нюх|Острый слух и нюх|Тонкий слух и нюх|Острый слух и обоняние",
        _KEEN,
    ),
    fixed("Keen Sight and Smell", "Острое зрение и тонкий нюх|Острое зрение и нюх|Острое зрение и обоняние", _KEEN),
    fixed("Stone Camouflage", "Каменный камуфляж|Маскировка в камнях", _camouflage("rocky_ground")),
    fixed("Snow Camouflage", "Снежный камуфляж|Маскировка в снегу", _camouflage("snow")),
    fixed("Underwater Camouflage", "Подводный камуфляж|Подводная маскировка", _camouflage("underwater")),
    fixed("Nimble Escape", "Ловкий побег|Проворный побег|Шустрый побег", f.Allow(basic=("disengage", "hide"))),
    fixed("Cunning Action", "Хитрое действие", f.Allow(basic=("dash", "disengage", "hide"))),
    read("Shadow Stealth", "Скрытность в тени|Теневая скрытность", _shadow_stealth),
    fixed("Devil's Sight", "Дьявольское зрение|Дьявольский взгляд", *_IN_DARKNESS),
    fixed("Flyby", "Облёт|Пролёт", f.Forbid(what=("provoking",))),
    fixed("Reactive", "Быстрая реакция|Реактивность", f.Forbid(what=("last_reaction",))),
    fixed("Reactive Heads", "Реакция голов|Реагирующие головы", f.Forbid(what=("last_reaction",)), manual=True),
]
