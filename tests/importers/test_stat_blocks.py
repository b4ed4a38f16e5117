import pytest

from hitcells.importers import import_creatures
from tests.importers.samples import ENGLISH, RUSSIAN, SCORES, numbers, one

HEAD = "Тварь\nСредний монстр, без мировоззрения\nКД 12\nХиты 22 (4к8 + 4)\n"


def actions(*passages):
    return {
        key: numbers(action) for key, action in one(HEAD + "Действия\n" + "\n".join(passages)).sheet["actions"].items()
    }


@pytest.mark.parametrize(
    ("text", "name", "root"), [(ENGLISH, "Bog Warden", "root"), (RUSSIAN, "Болотный страж", "корень")]
)
def test_a_stat_block_gives_the_same_monster_in_both_languages(text, name, root):
    warden = one(text)
    own = warden.sheet.pop("actions")
    del warden.sheet["traits"], warden.sheet["bound"]
    assert [warden.sheet.pop(field) for field in ("size", "type", "challenge")] == ["large", "plant", "3"]

    assert warden.sheet == {
        "name": name, "level": 7, "hit_die": 10, "abilities": SCORES, "ac": 14, "max_hp": 60, "side": "foes",
        "speed": 20, "saves": {"con": 4}, "skills": {"stealth": 6, "sleight_of_hand": 4}, "resist": ["cold"],
        "resist_nonmagical": ["bludgeoning", "piercing"], "condition_immune": ["blinded", "prone"],
        "magic_resistance": True, "dies_at_zero": True,
    }  # fmt: skip
    assert numbers(own[root]) == {"kind": "melee", "to_hit": 5, "reach": 10, "damage": "2d6+3", "type": "bludgeoning"}
    assert [action["multiattack"] for action in own.values() if "multiattack" in action] == [{root: 2}]
    assert (warden.unread, warden.warnings) == ([], [])
    assert (warden.marks["max_hp"], warden.marks["level"]) == ("read", "derived")


@pytest.mark.parametrize(
    "scores",
    [
        "СИЛ\nЛОВ\nТЕЛ\nИНТ\nМУД\nХАР\n16 (+3)\n14 (+2)\n15 (+2)\n8 (-1)\n12 (+1)\n10 (0)",
        "Сил\n16 (+3)\nЛов\n14 (+2)\nТел\n15 (+2)\nИнт\n8 (–1)\nМдр\n12 (+1)\nХар\n10 (+0)",
        "Сила 16, Ловкость 14, Телосложение 15, Интеллект 8, Мудрость 12, Харизма 10",
        "STR DEX CON\n16 14 15\nINT WIS CHA\n8 12 10",
        "Str16 (+3)Con15 (+2)Dex14 (+2)Int8 (-1)Wis12 (+1)Cha10 (+0)",
    ],
)
def test_scores_are_read_in_any_layout(scores):
    assert one(HEAD + scores).sheet["abilities"] == SCORES


@pytest.mark.parametrize(
    "table",
    [
        "MOD SAVE MOD SAVE MOD SAVE\nStr 16 +3 +3 Dex 14 +2 +5 Con 15 +2 +2\nInt 8 −1 −1 Wis 12 +1 +1 Cha 10 +0 +0",
        "| |СИЛ|ЛОВ|ТЕЛ|ИНТ|МДР|ХАР|\n|ЗНАЧ|16|14|15|8|12|10|\n|МОД|+3|+2|+2|-1|+1|+0|\n|СПАС|+3|+5|+2|-1|+1|+0|",
    ],
)
def test_the_layout_of_2024_gives_saves_initiative_and_mixed_immunities(table):
    sheet = one(
        f"Imp\nTiny Fiend, Evil\nAC 13 Initiative +4 (14)\nHP 9 (2d4 + 4)\n{table}\nImmunities Fire; Poisoned"
    ).sheet

    assert (sheet["abilities"], sheet["saves"], sheet["initiative"], sheet["ac"]) == (SCORES, {"dex": 5}, 4, 13)
    assert (sheet["immune"], sheet["condition_immune"]) == (["fire"], ["poisoned"])


def test_five_scores_for_six_labels_are_not_shifted_into_place():
    beast = one(HEAD + "СИЛ ЛОВ ТЕЛ ИНТ МДР ХАР\n16 14 15 8 12")

    assert beast.marks["abilities.str"] == "missing"
    assert beast.unread == ["СИЛ ЛОВ ТЕЛ ИНТ МДР ХАР 16 14 15 8 12"]


def test_a_hit_die_is_not_guessed_from_the_size():
    assert one(ENGLISH.replace(" (7d10 + 14)", "")).needs_hit_die


def test_an_ac_that_depends_on_something_is_not_taken_for_its_first_number():
    assert one(ENGLISH.replace("14 (bark)", "11 + the level of the spell")).marks["ac"] == "missing"


def test_several_blocks_in_one_text_are_several_creatures():
    found = import_creatures(ENGLISH + RUSSIAN + ENGLISH).creatures

    assert [(creature.id, len(creature.sheet["actions"])) for creature in found] == [
        ("bog_warden", 2), ("болотный_страж", 2), ("bog_warden_2", 2),
    ]  # fmt: skip


def test_a_block_in_one_paragraph_is_cut_at_its_labels():
    sheet = one(
        "Тать. Средний гуманоид, злой. КД 12, Хиты 11 (2к8+2), Скорость 9 м. СИЛ 16, ЛОВ 14, ТЕЛ 15, ИНТ 8, МДР 12, "
        "ХАР 10\nПраща — Дальнобойная атака: +3 к попаданию, дистанция 9/36 м. Урон: 1к4+1 дробящий."
    ).sheet

    assert (sheet["name"], sheet["ac"], sheet["max_hp"], sheet["abilities"]) == ("Тать", 12, 11, SCORES)
    assert (sheet["actions"]["праща"]["damage"], sheet["actions"]["праща"]["range"]) == ("1d4+1", [30, 120])


def test_labels_that_a_web_page_glued_to_their_values_are_read():
    sheet = one(
        "Вьюга [Blizzard]\nПечать\nСредний элементаль\nХиты9 (2к8)\nСпасброскиЛов +3\nИммунитет к уронухолод"
    ).sheet

    assert (sheet["name"], sheet["max_hp"], sheet["saves"], sheet["immune"]) == ("Вьюга", 9, {"dex": 3}, ["cold"])


def test_lore_after_the_last_action_is_listed_as_not_understood():
    assert one(RUSSIAN + "\nЕго редко видят днём.").unread == ["Его редко видят днём."]


def test_a_russian_hit_brings_its_extra_damage_and_its_save():
    [sting] = actions(
        "Жало. Рукопашная атака оружием: +4 к попаданию, досягаемость 5 фт., одна цель. "
        "Попадание: 5 (1к6 + 2) колющего урона "
        "плюс 2 (1к4) урона огнём, и цель должна совершить спасбросок Телосложения со Сл 11, получая урон ядом "
        "7 (2к6) при провале или половину этого урона при успехе."
    ).values()

    assert (sting["damage"], sting["extra"]) == ("1d6+2", [{"damage": "1d4", "type": "fire"}])
    assert sting["on_hit"] == [{"save": "con", "dc": 11, "damage": "2d6", "type": "poison", "half": True}]
    assert "manual" not in sting


@pytest.mark.parametrize(
    ("rider", "on_hit"),
    [
        (
            "Если цель — существо, она должна преуспеть в спасброске Силы со Сл 12, иначе будет сбита с ног.",
            [{"save": "str", "dc": 12, "effects": [{"condition": "prone"}]}],
        ),
        ("Цель становится схваченной (Сл высвобождения 13).", [{"effects": [{"condition": "grappled", "dc": 13}]}]),
        (
            "Цель должна преуспеть в спасброске Телосложения Сл 10, иначе станет отравленной на 1 минуту. "
            "Цель может повторять этот спасбросок в конце каждого своего хода.",
            [
                {
                    "save": "con",
                    "dc": 10,
                    "effects": [{"condition": "poisoned", "duration": 60, "save": "con", "dc": 10}],
                }
            ],
        ),
        ("Если тварь перед этим разбежалась, цель сбита с ног.", None),
    ],
)
def test_a_russian_rider_runs_unless_it_has_terms_that_only_the_gm_knows(rider, on_hit):
    [claw] = actions(
        f"Коготь. Бросок рукопашной атаки: +3, досягаемость 5 фт. Попадание: 3 рубящего урона. {rider}"
    ).values()

    assert (claw["damage"], claw.get("on_hit"), "manual" in claw) == ("3", on_hit, on_hit is None)


def test_a_russian_spear_is_three_actions_and_its_grips_are_not_summed():
    spear = actions(
        "Копьё. Рукопашная или дальнобойная атака оружием: +3 к попаданию, досягаемость 5 фт. или дистанция 20/60 фт. "
        "Попадание: 4 (1к6 + 1) колющего урона или 5 (1к8 + 1) колющего урона, если держать его двумя руками."
    )

    assert [(way["kind"], way["damage"], way.get("range")) for way in spear.values()] == [
        ("melee", "1d6+1", None), ("melee", "1d8+1", None), ("ranged", "1d6+1", [20, 60]),
    ]  # fmt: skip


@pytest.mark.parametrize(
    "text",
    [
        "Тварь дует 15-футовым конусом. Все существа в нём должны совершить спасбросок Ловкости со Сл 13, получая "
        "14 (4к6) урона холодом при провале или половину при успехе.",
        "Спасбросок Ловкости: Сл 13, каждое существо в 15-футовом конусе. "
        "Провал: 14 (4d6) урона Холодом. Успех: Половина.",
    ],
)
def test_a_russian_breath_is_a_save_with_a_recharge(text):
    assert actions(f"Стужа (перезарядка 5–6). {text}")["стужа"] == {
        "kind": "other", "recharge": 5, "save": "dex", "dc": 13, "damage": "4d6", "type": "cold", "half": True,
        "area": 15, "shape": "cone", "range": [15, 15],
    }  # fmt: skip


def test_a_russian_multiattack_finds_its_attacks_in_any_case():
    hit = "Рукопашная атака оружием: +3 к попаданию. Попадание: 3 рубящего урона."
    own = actions(
        "Мультиатака. Тварь совершает три атаки: одну укусом и две когтями.", f"Укус. {hit}", f"Коготь. {hit}"
    )

    assert own["мультиатака"]["multiattack"] == {"укус": 1, "коготь": 2}


def test_russian_spellcasting_gives_slots_and_spells():
    sheet = one(
        HEAD
        + "Использование заклинаний. Тварь — заклинатель 5 уровня, её характеристика — Мудрость (Сл спасброска 14).\n"
        "Заговоры (неограниченно): огненный снаряд\n3 уровень (2 ячейки): огненный шар, зов трясины"
    ).sheet

    assert sheet["slots"] == {3: 2}
    assert (sheet["actions"]["fireball"]["dc"], sheet["actions"]["fire_bolt"]["to_hit"]) == (14, 6)
    assert numbers(sheet["actions"]["зов_трясины"]) == {"kind": "spell", "manual": True, "slot": 3}


VITALS = "Огр\nБольшой великан, без мировоззрения\nКласс Доспеха 14\nХиты 60 (7к10 + 14)\n"
INLINE_SCORES = "СИЛ 16 ЛОВ 14 ТЕЛ 15 ИНТ 8 МДР 12 ХАР 10"
ROWS = "|СИЛ|16|+3|+3|\n|ЛОВ|14|+2|+2|\n|ТЕЛ|15|+2|+2|\n|ИНТ|8|-1|-1|\n|МДР|12|+1|+1|\n|ХАР|10|+0|+0|"
CLUB = "Рукопашная атака оружием: +5 к попаданию, досягаемость 5 фт. Попадание: 7 (1к8 + 3) дробящего урона."
BREATH = "Каждое существо в 15-футовом конусе совершает спасбросок Ловкости Сл 12, получая 7 (2к6) урона огнём."


@pytest.mark.parametrize(
    "text",
    [
        f"{VITALS}|ХРКТ|ЗНАЧ|МОД|СПАС|\n|-|-|-|-|\n{ROWS}",
        f"{VITALS}|Что|Сколько|\n{ROWS}",
        VITALS + ROWS.replace("|8|-1|", "|8|1|"),
        VITALS + "CИЛ ЛOB TEЛ ИHT МДP XAP\n16 (+3) 14 (+2) 15 (+2) 8 (\u20111) 12 (+1) 10 (+0)",
        VITALS.replace("Огр", "### Огр (Ogre (Hill))\n![портрет](ogre.png)") + INLINE_SCORES,
        f"Имя: Огр\nРазмер: большой\nТип: великан\nКД - 14\nХит-поинты - 60 (7д10+14)\n{INLINE_SCORES}",
        f"**Огр**\n🛡️ Класс Доспеха (КД): 14\n❤️ Хиты: 60 (7d10+14)\n{INLINE_SCORES}",
        f"Огр\n| КД | Хиты | Скорость |\n|---|---|---|\n| 14 | 60 (7к10+14) | 40 фт. |\n\n{INLINE_SCORES}",
        VITALS + "СИЛ — 16, ЛОВ — 14, ТЕЛ — 15, ИНТ — 8, МДР — 12, ХАР — 10",
        f"Огр\nКД 14 Хиты 60 (7к10 + 14) {INLINE_SCORES} Языки Общий Опасность 2",
    ],
)
def test_a_header_gives_the_same_numbers_in_any_layout(text):
    sheet = one(text).sheet
    assert [sheet[field] for field in ("name", "level", "hit_die", "ac", "max_hp")] == ["Огр", 7, 10, 14, 60]
    assert sheet["abilities"] == SCORES


def test_a_comma_in_the_hit_points_parts_thousands():
    assert one("Titan\nAC 20\nHP 1,050 (100d20)").sheet["max_hp"] == 1050


@pytest.mark.parametrize(
    "body",
    [
        f"Действия\nДубина. {CLUB} Кулак. {CLUB}",
        f"## ⚔️ Атаки\n1. **Дубина.** {CLUB}\n2. **Кулак.** {CLUB}",
        "Действия\nДубина: +5 к попаданию, 1к8+3 дробящего урона\nКулак. +5, 1d8+3 дробящий",
        f"Действия\nДубина. {CLUB}\nКулак. {CLUB}".replace(": +", ":\n+").replace("дробящего", "дробя-\nщего"),
    ],
)
def test_attacks_are_told_apart_however_the_lines_are_broken(body):
    actions = one(VITALS + body).sheet["actions"]
    club = {"kind": "melee", "to_hit": 5, "damage": "1d8+3", "type": "bludgeoning", "reach": 5}
    assert {key: numbers(action) for key, action in actions.items()} == {"дубина": club, "кулак": club}


def test_what_follows_an_attack_is_an_action_when_the_heading_is_lost():
    sheet = one(f"{VITALS}**Легендарная стойкость (2/день).** Да.\n**Дубина.** {CLUB}\n**Жар.** {BREATH}").sheet
    assert (sheet["legendary_resistance"], sheet["actions"]["жар"]["dc"]) == (2, 12)


def test_breaths_listed_under_one_recharge_share_it():
    lead = "**Дыхание (перезарядка 5-6).** Огр использует одно из следующих дыханий."
    other = BREATH.replace("огнём", "холодом")
    actions = one(f"{VITALS}Действия\n{lead}\n**Жар.** {BREATH}\n**Стужа.** {other}").sheet["actions"]
    assert (actions["дыхание"]["recharge"], actions["жар"]["shares"]) == (5, "дыхание")
    assert actions["стужа"]["shares"] == "дыхание"


def test_a_wrapped_line_of_a_trait_is_not_a_label():
    sheet = one("Imp\nAC 12\nHP 9 (2d8)\nCinder Form. While it stands in ash, the imp has\nresistance to fire").sheet
    assert "resist" not in sheet


def test_warnings_name_fields_in_the_readers_language():
    warnings = [warning.say("ru") for warning in one("Огр\nХиты 60 (7к10)").warnings]
    assert any(warning.startswith("КД: ") for warning in warnings)
    assert any("Сила, Ловкость" in warning for warning in warnings)


def test_russian_regeneration_heals_as_the_english_does():
    sheet = one(f"{VITALS}Регенерация. Огр восстанавливает 5 хитов в начале своего хода.").sheet
    assert (sheet["actions"]["регенерация"]["heal"], sheet["actions"]["регенерация"]["cost"]) == ("5", "free")


def test_a_multiattack_whose_named_parts_fall_short_is_left_to_the_gm():
    routine = "Мультиатака. Огр совершает три атаки, только одна из которых может быть дубиной."
    action = one(f"{VITALS}Действия\n{routine}\nДубина. {CLUB}").sheet["actions"]["мультиатака"]
    assert numbers(action) == {"kind": "other", "manual": True}


def test_a_label_cut_down_to_the_word_condition_gives_immunities():
    sheet = one(f"{VITALS}**Состояние: зачарованный** , отравленный").sheet
    assert sheet["condition_immune"] == ["charmed", "poisoned"]


def test_emoji_stay_in_names_and_texts_and_change_nothing_that_is_read():
    pasted = """## 👺 Fire Goblin
*Small humanoid, neutral evil*
🛡️ **Armor Class** 15
❤️ **Hit Points** 7 (2d6)
***Glow ✨.*** It sheds light 👨‍👩‍👧 in a 10-foot
radius. 🔥
### ⚔️ Actions
***Multiattack.*** The goblin makes two Torch attacks.
🔥 ***Torch.*** *Melee Weapon Attack:* +4 to hit, reach 5 ft., one target. *Hit:* 5 (1d6 + 2) 🔥 fire damage.
"""
    (goblin,) = import_creatures(pasted).creatures
    torch = goblin.sheet["actions"]["torch"]

    assert (goblin.sheet["name"], goblin.sheet["ac"], goblin.sheet["max_hp"]) == ("👺 Fire Goblin", 15, 7)
    assert goblin.sheet["traits"]["Glow ✨"] == "It sheds light 👨‍👩‍👧 in a 10-foot radius. 🔥"
    assert (torch["name"], torch["damage"], torch["type"]) == ("🔥 Torch", "1d6+2", "fire")
    assert torch["text"].endswith("5 (1d6 + 2) 🔥 fire damage.")
    assert goblin.sheet["actions"]["multiattack"]["multiattack"] == {"torch": 2}


def test_lair_actions_cost_the_lair_and_need_no_names():
    lair = (
        "\nLair Actions\nOn initiative count 20, the warden takes a lair action.\n"
        "- Roots grow. Each creature within 20 feet must succeed on a DC 12 Dexterity saving throw or fall prone.\n"
        "- Fog fills a 20-foot radius.\n"
    )
    own = [action for action in one(ENGLISH + lair).sheet["actions"].values() if action.get("cost") == "lair"]
    assert [(action.get("save"), action.get("manual")) for action in own] == [("dex", None), (None, True)]
