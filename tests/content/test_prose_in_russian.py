"""A Russian action gives the nodes of its English twin. The Russian is model-made."""

import pytest
from msgspec.structs import replace

from hitcells.content.prose import Passage, read_actions

AIM = "Melee Weapon Attack: +5 to hit, reach 5 ft., one target. Hit: 7 (1d8 + 3) piercing damage"
RU_AIM = (
    "Рукопашная атака оружием: +5 к попаданию, досягаемость 5 фт., одна цель. Попадание: 7 (1к8 + 3) колющего урона"
)

TWINS = {
    "limits of type": (
        AIM + ". If the target is a creature other than an elf or undead, it must succeed on a DC 10 Constitution "
        "saving throw or be paralyzed for 1 minute. The target can repeat the saving throw at the end of each of its "
        "turns, ending the effect on itself on a success.",
        RU_AIM + ". Если цель — существо, отличное от эльфа или нежити, она должна преуспеть в спасброске "
        "Телосложения со Сл 10, иначе станет парализованной на 1 минуту. Цель может повторять этот спасбросок в конце "
        "каждого своего хода, оканчивая эффект на себе при успехе.",
    ),
    "a hold": (
        AIM + ". If the target is Large or smaller, it is grappled (escape DC 13). Until this grapple ends, the target "
        "is restrained, and the beast can't bite another target.",
        RU_AIM + ". Если цель — существо Большого размера или меньше, она становится схваченной (Сл высвобождения 13). "
        "Пока цель схвачена, она опутана, а зверь не может кусать другую цель.",
    ),
    "failing badly": (
        AIM + ", and the target must succeed on a DC 13 Constitution saving throw or be poisoned for 1 hour. If the "
        "saving throw fails by 5 or more, the target is also unconscious while poisoned in this way.",
        RU_AIM + ", и цель должна преуспеть в спасброске Телосложения Сл 13, иначе станет отравленной на 1 час. Если "
        "спасбросок провален на 5 или больше, цель также теряет сознание, пока отравлена таким образом.",
    ),
    "life drain": (
        AIM + ". The target must succeed on a DC 13 Constitution saving throw or its hit point maximum is reduced by "
        "an amount equal to the damage taken. This reduction lasts until the target finishes a long rest.",
        RU_AIM + ". Цель должна преуспеть в спасброске Телосложения со Сл 13, иначе её максимум хитов уменьшится на "
        "число, равное полученному урону. Уменьшение действует до конца продолжительного отдыха.",
    ),
    "a push": (
        AIM + ". The target must succeed on a DC 12 Strength saving throw or be pushed 10 feet away and knocked prone.",
        RU_AIM + ". Цель должна преуспеть в спасброске Силы со Сл 12, иначе будет отброшена на 3 м и сбита с ног.",
    ),
    "a swarm": (
        AIM + ", or 3 (1d6) piercing damage if the swarm has half of its hit points or fewer.",
        RU_AIM + " или 3 (1к6) колющего урона, если у роя осталось не больше половины хитов.",
    ),
    "a day's immunity": (
        "Each creature within 60 feet of it must succeed on a DC 16 Wisdom saving throw or become frightened for 1 "
        "minute. If a creature's saving throw is successful or the effect ends for it, the creature is immune to the "
        "roar for the next 24 hours.",
        "Каждое существо в пределах 60 футов от него должно преуспеть в спасброске Мудрости со Сл 16, иначе станет "
        "испуганным на 1 минуту. Если спасбросок успешен или эффект окончился, существо получает иммунитет к рёву на "
        "следующие 24 часа.",
    ),
    "a line": (
        "It exhales acid in a 30-foot line. Each creature in that line must make a DC 14 Dexterity saving throw, "
        "taking 14 (4d6) acid damage on a failed save, or half as much damage on a successful one.",
        "Он выдыхает кислоту 30-футовой линией. Все существа в этой линии должны совершить спасбросок Ловкости со Сл "
        "14, получая 14 (4к6) урона кислотой при провале или половину этого урона при успехе.",
    ),
    "a second stage": (
        AIM + ", and the target must succeed on a DC 11 Constitution saving throw. On a failed save, the creature "
        "begins to turn to stone and is restrained. It must repeat the saving throw at the end of its next turn. On a "
        "success, the effect ends. On a failure, the creature is petrified for 24 hours.",
        RU_AIM + ", и цель должна совершить спасбросок Телосложения со Сл 11. При провале существо начинает "
        "превращаться в камень и становится опутанным. Оно должно повторить спасбросок в конце своего следующего хода. "
        "При успехе эффект оканчивается. При провале существо становится окаменевшим на 24 часа.",
    ),
    "swallowing": (
        AIM + ". The target must succeed on a DC 14 Dexterity saving throw or be swallowed. A swallowed creature is "
        "blinded and restrained, it has total cover against attacks and other effects outside the worm, and it takes "
        "7 (2d6) acid damage at the start of each of the worm's turns. If the worm takes 30 damage or more on a single "
        "turn from a creature inside it, the worm must succeed on a DC 21 Constitution saving throw at the end of that "
        "turn or regurgitate all swallowed creatures.",
        RU_AIM + ". Цель должна преуспеть в спасброске Ловкости со Сл 14, иначе будет проглочена. Проглоченное "
        "существо ослеплено и опутано, имеет полное укрытие от атак и эффектов снаружи, и получает 7 (2к6) урона "
        "кислотой в начале каждого хода червя. Если червь получит за один ход 30 или больше урона изнутри, он должен "
        "в конце хода преуспеть в спасброске Телосложения со Сл 21, иначе отрыгнёт всех проглоченных.",
    ),
    "a web": (
        AIM + ". The target is restrained by webbing. As an action, the restrained target can make a DC 12 Strength "
        "check, bursting the webbing on a success.",
        RU_AIM
        + ". Цель опутана паутиной. Она может действием совершить проверку Силы со Сл 12, разрывая её при успехе.",
    ),
    "a poison that spares": (
        AIM + ", and the target must succeed on a DC 11 Constitution saving throw or take 7 (2d6) poison damage. If "
        "the poison damage reduces the target to 0 hit points, the target is stable but poisoned for 1 hour, and is "
        "paralyzed while poisoned in this way.",
        RU_AIM + ", и цель должна преуспеть в спасброске Телосложения со Сл 11, иначе получит 7 (2к6) урона ядом. Если "
        "урон ядом опускает хиты цели до 0, она стабилизируется, но отравлена на 1 час и всё это время парализована.",
    ),
    "a parry": (
        "The captain adds 2 to its AC against one melee attack that would hit it.",
        "Капитан добавляет 2 к КД против одной рукопашной атаки, которая должна по нему попасть.",
    ),
    "a check": (
        "The dragon makes a Wisdom (Perception) check.",
        "Дракон совершает проверку Мудрости (Внимательность).",
    ),
}


def nodes(text):
    return [replace(action, name="", text="") for action in read_actions([Passage("It", text)]).values()]


@pytest.mark.parametrize(("english", "russian"), TWINS.values(), ids=TWINS)
def test_both_languages_give_the_same_action(english, russian):
    assert nodes(russian) == nodes(english)
    assert not any(action.manual for action in nodes(english))


def test_a_sentence_that_is_not_understood_is_left_to_the_gm_as_it_was_written():
    [action] = nodes(RU_AIM + ". Если светит луна, цель становится испуганной.")
    assert (action.on_hit, [note.text for note in action.do]) == ((), ["Если светит луна, цель становится испуганной."])


@pytest.mark.parametrize("words", ["схвачена и поднята на дерево", "схвачена и разрывается на части"])
def test_a_word_that_only_begins_like_a_unit_of_time_is_no_duration(words):
    [action] = read_actions([Passage("Хватка", f"{RU_AIM}, и цель {words}.")]).values()

    assert [(each.condition, each.duration) for each in action.on_hit[0].effects] == [("grappled", None)]


@pytest.mark.parametrize("limit", ["2 раза в сутки", "2/продолжительный отдых", "2/день"])
def test_a_daily_limit_is_read_in_any_of_its_wordings(limit):
    [action] = read_actions([Passage(f"Укус ({limit})", RU_AIM)]).values()

    assert (action.name, action.uses, action.per) == ("Укус", 2, "long")
