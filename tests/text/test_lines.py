import re
from typing import get_args

import pytest

from hitcells.engine.model import events as e
from hitcells.engine.model.dice import DiceError, Rolled, parse_dice
from hitcells.engine.model.effects import End, Ongoing
from hitcells.engine.model.features import Effect
from hitcells.engine.model.questions import D20, Cause, Choice, D20Question, DiceQuestion, Edge, Occasion
from hitcells.engine.model.refusal import Refusal, RefusalReason, Refused
from hitcells.engine.model.sheet import Action, Sheet
from hitcells.engine.model.state import State
from hitcells.rulesets import PRESETS
from hitcells.scenario import parse_scenario
from hitcells.text import rulebook
from hitcells.text.events import tell
from hitcells.text.measures import duration, ending
from hitcells.text.names import Names
from hitcells.text.onlooker import glimpse
from hitcells.text.prompts import prompt
from hitcells.text.refusals import explain_dice_error, explain_refusal
from tests.engine.random_play import random_play

AXE = Action(kind="melee", name="Axe", name_ru="Секира")
SHEETS = {"lira": Sheet(name="Lira", name_ru="Лира"), "orc": Sheet(name="Orc", name_ru="Орк", actions={"axe": AXE})}
NAMES = Names(SHEETS)
CAUSE = Cause("orc", "axe")
ROLL = D20((14, 3), 14, 5, 19, Edge(advantage=("prone",)))
ATTACK = e.AttackRolled("orc", "lira", "axe", ROLL, 17, True, False)
HARM = e.Harm(7, None, (Rolled(parse_dice("1d8+3"), (4,), 7),), doubled=True)
WOUND = e.Damaged("lira", "orc", (e.Taken(HARM, 14),), 14, 0, 0, 76, 2)


@pytest.fixture(scope="module")
def events():
    outcomes = [outcome for preset in PRESETS for seed in range(8) for *_, outcome in random_play(preset, seed)]
    played = [event for outcome in outcomes if not isinstance(outcome, Refused) for event in outcome.events]
    rare = [
        e.RulesChanged(PRESETS["srd"]),
        e.HouseRuleChanged("Hard Falls", "Жёсткие падения", on=True),
        e.CommandDropped(Refusal("locked")),
        e.HitDiceRestored("lira", 12, "rest.idle-day"),
        e.SwitchedOff("cells"),
        e.FeatureUsed("orc", CAUSE, "lira", 2),
        e.Unaffected("lira", CAUSE, "type"),
        e.Pushed("lira", "away", 10, CAUSE),
        e.LeftToGm("orc", CAUSE, "It roars.", "Он ревёт."),
        e.Walked("orc", ((0, 0), (1, 1))),
        e.Fled("orc"),
        e.Yielded("orc"),
        e.CutShort("orc", CAUSE),
        e.FormChanged("lira", "wolf", "Wolf", "Волк", 11),
    ]
    return played + rare


def test_every_event_is_told_in_both_languages_and_names_a_clause(events):
    assert {type(event) for event in events} == set(get_args(e.Event))
    for event in events:
        line = tell(event, NAMES)
        assert line.clause in rulebook.clauses()
        assert not re.search("[а-я]", line.text.say("en"))
        assert not re.search(r"\dd\d|None", line.text.say("ru"))


@pytest.mark.parametrize(
    ("clause", "told"), [("status", "dies at 0 HP"), ("srd.instant-death", "dies outright"), ("dying.saves", "dies")]
)
def test_a_death_is_explained_where_no_roll_has_led_to_it(clause, told):
    assert tell(e.StatusChanged("orc", "dead", clause), NAMES).text.say("en") == f"Orc: {told}"


def test_an_onlooker_is_told_no_number_of_a_creature(events):
    lines = [glimpse(event, NAMES) for event in events if hasattr(event, "creature")]
    texts = [re.sub(r"twin\d+", "", line.text.say("ru")) for line in lines if line]
    assert texts
    assert [text for text in texts if re.search(r"\d", text)] == []


def test_an_onlooker_learns_nothing_of_the_unseen(events):
    names = Names({}, unseen={"ogre"})
    texts = [str(line.text) for event in events if (line := glimpse(event, names))]
    assert [text for text in texts if re.search("ogre|Someone", text)] == []


@pytest.mark.parametrize(
    ("event", "russian"),
    [
        (WOUND, "Лира: (4+3) × 2 = 14, Уязвим. Теряет 2 ячейки хитов. Хиты: 76"),
        (e.ActionLapsed("orc", "axe", None, "target_lost"), "Орк: действие «Секира» срывается: цель пропала из виду"),
        (e.ActionLapsed("orc", None, None, "bloodied"), "Орк: в состоянии «Окровавлен» встать нельзя"),
        (ATTACK, "Орк → Лира: Секира, 14+5 = 19 против КД 17, попадание (преимущество: Ничком; выпало 14/3)"),
        (
            e.Damaged("orc", None, (e.Taken(e.Harm(9, "fire"), 4, ("resistant",)),), 4, 4, 0, 15, 0),
            "Орк: 9 ÷ 2 = 4, огонь, сопротивление. Временные хиты поглощают 4",
        ),
        (
            e.Healed("lira", None, (Rolled(parse_dice("2d6"), (), 9),), 4, True, 4, 30),
            "Лира: лечение 9 [2к6] ÷ 2 = 4 (вдвое меньше из-за горения). Хиты: 30",
        ),
        (
            e.SaveRolled("lira", "death_one", "con", D20((7,), 7, -1, 6), 10, False),
            "Лира: Смерть раз, ТЕЛ, 7−1 = 6 против СЛ 10, провал",
        ),
    ],
)
def test_a_line_shows_its_arithmetic_or_its_reason(event, russian):
    assert tell(event, NAMES).text.say("ru") == russian


def test_a_player_is_not_shown_a_foes_dice():
    assert str(tell(ATTACK, NAMES, secret={"orc"}).text) == "Orc → Lira: Axe, a hit"
    assert str(tell(WOUND, NAMES, secret={"orc"}).text) == "Lira: 7 × 2 = 14, Exposed. Loses 2 hit cells. HP left: 76"


def test_an_open_check_shows_its_look_and_a_concealed_one_nothing():
    assert str(glimpse(e.CheckMade("lira", "wis", "perception", ROLL, None, True), NAMES).text) == (
        "Lira is searching for something"
    )
    assert glimpse(e.CheckMade("lira", "wis", "perception", ROLL, ROLL, False), NAMES) is None


def test_a_death_saves_outcome_is_not_seen():
    private = [
        e.DeathSaveRolled("lira", ROLL, 10, "srd.death-save"),
        e.StatusChanged("lira", "stable", "dying.saves"),
        e.StatusChanged("lira", "dying", "dying.hit"),
    ]
    assert [glimpse(event, NAMES) for event in private] == [None] * 3


def test_a_prompt_says_whether_it_wants_the_die_or_the_total():
    attack = D20Question("orc", "attack", True, 0, 5, 17, "lira", "axe")
    damage = DiceQuestion("orc", "damage", True, parse_dice("2d6+3"), "lira", "axe")
    assert prompt(attack, NAMES).title.say("ru") == "Орк → Лира: Секира, атака"
    assert str(prompt(attack, NAMES).ask) == "d20 +5 against AC 17. Type the die, without the bonus."
    assert "17" not in str(prompt(attack, NAMES, show_dc=False).ask)
    assert prompt(damage, NAMES).ask.say("ru") == "2к6+3. Введите сумму вместе с бонусом."


@pytest.mark.parametrize("occasion", get_args(Occasion))
def test_every_choice_is_a_question_with_named_answers(occasion):
    option, label = ("orc", "Орк") if occasion == "new_target" else ("yes", "да")
    asked = prompt(Choice("lira", occasion, True, (option,), option), NAMES)
    assert "?" in asked.ask.say("ru")
    assert asked.options[option].say("ru") == label


@pytest.mark.parametrize(
    ("about", "title"),
    [
        ({"moment": "would_be_hit"}, "Orc → Lira: a hit"),
        ({"moment": "hits", "critical": True}, "Lira → Orc: a critical hit"),
        ({"moment": "would_cast", "in_aura": True}, "Orc: is casting a spell"),
        ({"moment": "would_be_targeted", "in_aura": True}, "Orc: is under attack"),
        ({"moment": "would_fail", "total": 12}, "Lira: the roll is 12"),
        ({"moment": "would_succeed", "in_aura": True}, "Orc: makes a roll"),
    ],
)
def test_a_decision_says_what_is_happening_and_to_whom(about, title):
    asked = prompt(Choice("lira", "trick", True, ("yes", "no"), "yes", "orc", "trick", **about), NAMES)
    assert (str(asked.title), str(asked.ask)) == (title, "Lira: use “trick”?")


def test_a_prompt_names_its_ability_or_its_skill():
    save = D20Question("lira", "save", True, 0, 1, 12, ability="dex")
    check = D20Question("lira", "check", True, 0, 1, None, ability="wis", skill="perception")
    assert [str(prompt(each, NAMES).title) for each in (save, check)] == ["Lira: save, DEX", "Lira: check, Perception"]


def test_the_time_to_wake_shows_the_constitution_modifier():
    woken = e.WakeRolled("lira", Rolled(parse_dice("1d4"), (4,), 4), 7200, "wake.hp", modifier=2)
    assert str(tell(woken, NAMES).text) == "Lira: wakes in 2 h (rolled 4, CON −2)"


def test_every_refusal_has_words_of_its_own():
    reasons = get_args(RefusalReason)
    texts = {explain_refusal(Refusal(reason, "orc", "axe", 1, 2), NAMES).say("ru") for reason in reasons}
    assert len(texts) == len(reasons)


def test_a_dice_fault_points_at_its_place():
    assert "“2d6 ►3” at character 5" in str(explain_dice_error(DiceError("2d6 3", 4, "sign_expected")))


def test_an_effect_says_every_way_in_which_it_ends():
    held = Ongoing(Effect(save="wis", dc=13), End("round_end", 4), concentration=True)
    state = State(PRESETS["srd"])
    assert str(ending(held, state, NAMES)) == "3 more rounds; until a WIS 13 save; while concentration lasts"
    assert "13" not in str(ending(held, state, NAMES, show_dc=False))


def test_time_is_told_in_its_largest_units():
    assert [duration(seconds).say("ru") for seconds in (0, 5400, 172_806)] == ["0 с", "1 ч 30 мин", "2 дня 6 с"]


def test_a_story_names_the_summoned_who_have_left_and_the_attacks_of_a_shape_that_was_shed():
    state = parse_scenario({"creatures": {"lira": {"name_ru": "Лира"}}}).opening()
    events = [
        e.FormChanged("lira", "wolf", "Wolf", "Волк", 11),
        e.ActionTaken("lira", "bite", None, ()),
        e.RosterChanged("wolf2", "added", "feature.summons"),
        e.ActionTaken("wolf2", "bite", None, ()),
    ]
    names = Names.throughout(state, events, state)

    assert [tell(event, names).text.say("ru") for event in events[1::2]] == ["Лира: Укус", "Волк 2: Укус"]
