from hitcells.text.names import Names
from hitcells.text.prompts import prompt
from tests.engine.fight import SWORD, Fight, covers
from tests.engine.random_play import restore, store

HAND = {"dice": "hand", "actions": SWORD}


def test_two_saves_wait_side_by_side_and_are_answered_in_any_order():
    fight = Fight("cells", bran=HAND, lira=HAND)
    for target in ("bran", "lira"):
        fight.at_table(damage={"target": target, "amount": 8})
    assert fight.asked == [("bran", "cell_save"), ("lira", "cell_save")]
    assert fight.refusal(next={}) == "question_waits"

    fight.at_table(answer={"creature": "lira", "faces": [14]})
    fight.at_table(answer={"creature": "bran", "faces": [15]})
    assert (fight.has("bran", "exposed"), fight.has("lira", "exposed"), fight.asked) == (False, True, [])


def test_an_impossible_face_is_refused_and_the_question_stays():
    fight = Fight("cells", bran=HAND)
    fight.at_table(damage={"target": "bran", "amount": 8})
    assert fight.refusal(answer={"faces": [21]}) == "impossible_face"
    assert fight.asked == [("bran", "cell_save")]


def test_removing_the_one_who_is_asked_lets_the_round_go_on():
    fight = Fight("cells", bran=HAND, lira=HAND, orc={})
    fight.at_table(round={name: {"use": "sword", "target": "orc"} for name in ("bran", "lira")})
    fight.at_table(remove={"targets": ["bran"]})
    assert fight.asked == [("lira", "attack")]
    fight.at_table(answer={"faces": [10]})
    assert (fight.orc.hp, fight.state.round) == (93, 2)


def test_removing_the_one_whose_turn_it_is_passes_the_turn_on():
    fight = Fight("srd", a={}, b={}, c={})
    fight.play(next={})
    fight.play(next={})
    fight.play(remove={"targets": ["b"]})
    assert fight.state.whose_turn == "c"


def test_one_who_is_bloodied_is_asked_whether_to_push_on():
    fight = Fight("cells", bran={"hp": 48})
    fight.at_table(round={"bran": {"do": "dash"}})
    assert fight.asked == [("bran", "push_on")]
    fight.at_table(answer={"choice": "yes"})
    assert fight.bran.hp == 40


def test_two_goblins_from_one_sheet_share_no_wounds():
    fight = Fight("srd", bran={})
    fight.play(add={"goblin": {"count": 2}})
    fight.damage("goblin1", 4)
    assert (fight.goblin1.hp, fight.goblin2.hp) == (6, 10)


@covers("gm")
def test_the_gms_word_asks_for_no_save_and_an_edit_keeps_the_wounds():
    fight = Fight("cells", bran={})
    fight.play(set={"target": "bran", "hp": 20})
    fight.play(edit={"target": "bran", "sheet": {"speed": 0}})
    assert (fight.bran.status, fight.bran.hp, fight.bran.speed, fight.has("bran", "bloodied")) == ("up", 20, 0, True)


def test_the_rules_can_change_once_the_fight_is_over():
    fight = Fight("cells", bran={})
    fight.play(fight={})
    fight.play(end_fight={})
    fight.play(rules="srd")
    assert (fight.state.fighting, fight.bran.hp, fight.bran.cells) == (False, 10, None)


def test_the_prompt_for_an_added_die_names_what_adds_it():
    fight = Fight("srd", ada={"class": "bard", "level": 3, "spells": ["bless"]}, bran=HAND, orc={"ac": 19})
    for gift in ("bless", "bardic_inspiration"):
        fight.play(act={"actor": "ada", "action": {"use": gift, "target": "bran"}})

    fight.at_table(act={"actor": "bran", "action": {"use": "sword", "target": "orc"}})
    titles = []
    for answer in ({"faces": [1]}, {"faces": [10]}, {"choice": "yes"}, {"faces": [1]}):
        titles.append(prompt(fight.state.waiting[0].question, Names.of(fight.state)).title)
        fight.at_table(answer=answer)

    assert [str(title) for title in titles[::3]] == ["bran: Bless, added die", "bran: Bardic Inspiration, added die"]
    assert "Благословение" in titles[0].say("ru")


def test_an_aim_that_was_stored_with_no_cause_for_its_added_die_is_still_rolled():
    fight = Fight("cells", ada={"level": 1, "spells": ["bless"]}, bran=HAND, orc={})
    fight.play(act={"actor": "ada", "action": {"use": "bless", "target": "bran"}})
    fight.at_table(round={"bran": {"use": "sword", "target": "orc"}})
    stored, causes = store(fight.state), b',"causes":[{"owner":"ada","feature":"bless"}]'
    assert causes in stored

    fight.state = restore(stored.replace(causes, b""))
    fight.at_table(answer={"faces": [2]})

    assert fight.asked == [("bran", "attack")]
