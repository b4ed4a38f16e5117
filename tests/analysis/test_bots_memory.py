"""What bots remember saves time, and changes nothing."""

import pytest

from hitcells.analysis.arena import Arena
from hitcells.analysis.bots import bot, habits, keeping, memory
from hitcells.analysis.fight import Fight
from tests.analysis.fights import POST, setup

BANDS = [
    ("combined", "fighter rogue cleric wizard", 3, {"orc": 4, "wolf": 2}, {}),
    ("srd", "fighter rogue ranger monk", 5, {"hobgoblin": 6, "giant_toad": 1, "troll": 1}, {}),
    ("cells", "paladin barbarian bard druid", 7, {"veteran": 2, "priest": 1}, {"tactics": {"foes": "random"}}),
    ("rum", "sorcerer warlock fighter cleric", 11, {"young_green_dragon": 1, "mage": 1}, {"distance": 60}),
]  # fmt: skip


def staged(rules, kinds, level, monsters, fields):
    party = {kind: {"hero": kind, "level": level} for kind in kinds.split()}
    return setup(party | {name: {"srd": name, "count": count} for name, count in monsters.items()}, rules, **fields)


def log(arena, number):
    events = []
    Fight(arena, 1, number, events)
    return events


@pytest.mark.parametrize("band", BANDS, ids=[band[0] for band in BANDS])
def test_a_fight_depends_on_its_seed_and_number_and_not_on_those_played_before(band, monkeypatch):
    ready, numbers = staged(*band), range(1, 9)
    veteran = Arena(ready)
    backwards = {number: log(veteran, number) for number in reversed(numbers)}

    monkeypatch.setattr(habits, "find", lambda *_: None)
    for number in numbers[:3]:
        memory.forget()
        assert log(Arena(ready), number) == backwards[number]


@pytest.mark.parametrize(
    "band",
    [*BANDS, ("srd", "wizard fighter", 5, {"mage": 1}, {})],
    ids=[*[band[0] for band in BANDS], "a ward that could be countered"],
)
def test_a_fight_that_starts_from_what_the_arena_has_kept_is_the_one_that_is_replayed(band):
    arena = Arena(staged(*band))

    for number in (1, 2, 3):
        assert Fight(arena, 1, number).scene.state == Fight(arena, 1, number, []).scene.state


def test_a_ward_that_rolls_a_die_is_cast_anew_in_each_fight():
    effect = {"duration": 8 * 3600, "rules": [{"add": {"to": ["ac"], "amount": "1"}}]}
    do = [{"apply": {"to": "me", "effect": effect}}, {"heal": {"to": "me", "dice": "1d20", "way": "temporary"}}]
    hermit = {"max_hp": 10, "actions": {"ward": {"kind": "spell", "cost": "action", "do": do}}}
    arena = Arena(setup({"hermit": hermit, "post": POST}, round_limit=1))

    assert len({Fight(arena, 1, number).scene.creatures["hermit"].temp_hp for number in range(1, 6)}) > 1
    assert len(arena.wards) == 1


def test_a_memory_that_is_always_full_gives_the_same_fights(monkeypatch):
    ready = staged(*BANDS[0])
    roomy = log(Arena(ready), 1)

    for limit in ("MOST_HANDS", "MOST_EFFECTS"):
        monkeypatch.setattr(memory, limit, 2)
    for limit in ("MOST_KEPT", "FEW"):
        monkeypatch.setattr(keeping, limit, 2)
    cramped = Arena(ready)

    assert log(cramped, 1) == roomy
    assert len(cramped.repertoires.habits) <= 2


@pytest.mark.parametrize("band", BANDS, ids=[band[0] for band in BANDS])
def test_what_is_declared_again_is_declared_with_the_same_object(band, monkeypatch):
    declared, plan = [], bot.plan

    def spy(ground, me):
        if found := plan(ground, me):
            declared.append(found.declaration)
        return found

    monkeypatch.setattr(bot, "plan", spy)
    arena = Arena(staged(*band))
    for number in (1, 2):
        Fight(arena, 1, number)

    assert len({id(each) for each in declared}) == len(set(declared)) < len(declared)
