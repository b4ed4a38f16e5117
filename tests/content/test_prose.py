from hypothesis import given, settings
from hypothesis import strategies as st

from hitcells.content import srd
from hitcells.content.prose import Passage, as_fields, read_actions, read_defences, read_traits


def read(name, text):
    (action,) = read_actions([Passage(name, text)]).values()
    return {field: value for field, value in as_fields(action).items() if field not in ("name", "text")}


def test_an_attack_is_read_in_the_wording_of_2024():
    text = (
        "Melee Attack Roll: +4, reach 10 ft. Hit: 5 (1d6 + 2) Slashing damage, and the target has the Prone condition."
    )

    assert read("Hook", text) == {
        "kind": "melee",
        "reach": 10,
        "to_hit": 4,
        "damage": "1d6+2",
        "type": "slashing",
        "on_hit": [{"effects": [{"condition": "prone"}]}],
    }


def test_a_save_is_read_in_the_wording_of_2024():
    text = (
        "Dexterity Saving Throw: DC 13, each creature in a 15-foot Cone. "
        "Failure: 7 (2d6) Fire damage. Success: Half damage."
    )

    action = read("Cinders (Recharge 5–6)", text)

    assert [action[field] for field in ("save", "dc", "area", "damage", "half")] == ["dex", 13, 15, "2d6", True]
    assert (action["recharge"], action.get("manual")) == (5, None)


def test_damage_on_a_condition_is_left_to_the_gm_and_never_added():
    text = (
        "Melee Weapon Attack: +3 to hit, reach 5 ft. Hit: 3 (1d6) fire damage plus 7 (2d6) fire damage if it is noon."
    )

    action = read("Sunstroke", text)

    assert (action["damage"], action.get("extra"), action["manual"]) == ("1d6", None, True)


def test_a_qualifier_of_resistance_covers_only_the_weapon_types():
    defences = read_defences("cold, piercing from nonmagical attacks")
    assert (defences.always, defences.nonmagical, defences.unread) == (["cold"], ["piercing"], [])


def fragments():
    texts = [entry["desc"] for record in srd.monsters().values() for entry in record.get("actions", ())]
    piece = st.builds(lambda text, start: text[start:], st.sampled_from(texts), st.sampled_from([0, 0, 9, 30]))
    return st.lists(piece | st.text(max_size=9), max_size=3).map(" ".join)


@settings(derandomize=True, deadline=None, max_examples=150)
@given(
    st.lists(st.builds(Passage, st.sampled_from(["Multiattack", "Bite", "", "Spellcasting"]), st.deferred(fragments)))
)
def test_any_text_is_kept_and_nothing_raises(passages):
    actions = {key: as_fields(action) for key, action in read_actions(passages).items()}

    assert len(actions) >= len(passages)
    assert len(read_traits(passages, actions)["traits"]) == len(passages)
