"""Whom a pasted action touches, what a multiattack offers, and where lines break."""

import pytest

from tests.importers.samples import ENGLISH, one

HEAD = ENGLISH.partition("Magic Resistance")[0]
BLOW = "Melee Weapon Attack: +5 to hit, reach 5 ft., one target. Hit: 6 (1d6 + 3) slashing damage."
RUSSIAN_BLOW = "Рукопашная атака оружием: +5 к попаданию, досягаемость 5 футов. Попадание: 6 (1к6 + 3) рубящего урона."


def actions(*lines):
    return one(HEAD + "\n".join(("Actions", *lines))).sheet["actions"]


@pytest.mark.parametrize(
    ("who", "most", "only"),
    [
        ("Все живые существа", None, {"not_types": ["undead", "construct"]}),
        ("Существа", None, None),
        ("Все враги", None, {"has": ["enemy"]}),
        ("Любое существо", None, None),
        ("Все, кто стоит", None, None),
        ("До трёх существ", 3, None),
        ("Не более 2 целей", 2, None),
        ("Существо", 1, None),
        ("Up to three creatures", 3, None),
        ("One or two Large creatures", 2, None),
        ("All enemies", None, {"has": ["enemy"]}),
        ("It targets a creature for three rounds. The target", 1, None),
    ],
)
def test_the_number_of_targets_is_read(who, most, only):
    english = "within 30 feet must succeed on a DC 12 Wisdom saving throw or take 7 (2d6) cold damage."
    russian = "в пределах 30 футов должны преуспеть в спасброске Мудрости Сл 12, иначе получат 7 (2к6) урона холодом."
    howl = actions(f"Howl. {who} {english if who.isascii() else russian}")["howl"]

    assert (howl.get("max_targets"), howl.get("when", {}).get("other"), howl["damage"]) == (most, only, "2d6")


@pytest.mark.parametrize(
    ("told", "routines", "manual"),
    [
        ("It makes three Axe, Hook, or Bite attacks.", [{"axe": 3}, {"hook": 3}, {"bite": 3}], False),
        (
            "It makes one Bite attack and either two Axe attacks or one Hook attack.",
            [{"bite": 1, "axe": 2}, {"bite": 1, "hook": 1}],
            False,
        ),
        ("It makes two Axe attacks. It then moves 10 feet.", [{"axe": 2}], True),
        ("Он совершает две атаки топором или крюком.", [{"топор": 2}, {"крюк": 2}], False),
        ("Он совершает две атаки топором или одну крюком.", [{"топор": 2}, {"крюк": 1}], False),
    ],
)
def test_a_multiattack_offers_each_choice(told, routines, manual):
    names, blow = (("Axe", "Hook", "Bite"), BLOW) if told.isascii() else (("Топор", "Крюк"), RUSSIAN_BLOW)
    found = [
        each
        for each in actions(f"Multiattack. {told}", *(f"{name}. {blow}" for name in names)).values()
        if "multiattack" in each
    ]

    assert ([each["multiattack"] for each in found], found[0].get("manual", False)) == (routines, manual)


@pytest.mark.parametrize("broken", ["slash-\ning", "slash\xad\ning", "slash- ing"])
def test_a_word_that_a_line_broke_is_whole(broken):
    assert actions(f"Axe. {BLOW.replace('slashing', broken)}")["axe"]["type"] == "slashing"


def test_a_bold_name_may_run_on_into_its_attack_and_leaves_plain_names_alone():
    found = actions(f"**Axe. {BLOW.replace(': +5', ':** +5')}", "Howl. It howls.", "Stamp. It stamps.")

    assert [action["name"] for action in found.values()] == ["Axe", "Howl", "Stamp"]


def test_labels_on_one_line_are_parted():
    sheet = one(ENGLISH.replace("Skills", "Vulnerabilities Fire Immunities Acid Skills")).sheet

    assert (sheet["vulnerable"], sheet["immune"], sheet["skills"]["stealth"]) == (["fire"], ["acid"], 6)


def test_lair_actions_go_by_their_bullets_and_are_named_by_their_first_words():
    quake = (
        "• The bog heaves.\nEach creature within 60 feet must succeed on a DC 15 Dexterity saving throw or fall prone."
    )
    found = actions("Lair Actions", "On initiative count 20, it does one of these:", quake, "• Fog rolls in.")

    assert [(each["name"], each["cost"], each.get("dc")) for each in found.values()] == [
        ("The bog heaves", "lair", 15), ("Fog rolls in", "lair", None),
    ]  # fmt: skip
