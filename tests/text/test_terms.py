from typing import get_args

import pytest

from hitcells.engine.model import names
from hitcells.engine.model.commands import Set
from hitcells.engine.model.names import BasicAction
from hitcells.engine.model.questions import Reason
from hitcells.engine.model.refusal import LapseReason
from hitcells.text import terms
from hitcells.text.refusals import LAPSES
from hitcells.text.search import fold

KEYS = [
    (terms.CONDITIONS, names.Condition), (terms.INJURIES, names.Injury), (terms.DAMAGE_TYPES, names.DamageType),
    (terms.ABILITIES, names.Ability), (terms.SKILLS, names.Skill), (terms.PURPOSES, names.Purpose),
    (terms.STATUSES, names.Status), (terms.BASIC_ACTIONS, BasicAction), (terms.REASONS, Reason),
    (terms.EXPOSURE_CAUSES, names.ExposureCause), (terms.POTIONS, names.PotionKind), (terms.RESTS, names.RestKind),
    (LAPSES, LapseReason),
]  # fmt: skip


@pytest.mark.parametrize(("table", "kind"), KEYS)
def test_every_name_in_the_model_has_its_words(table, kind):
    assert set(table) == set(get_args(kind))


def test_every_field_that_the_gm_can_set_has_its_words():
    assert set(terms.FIELDS) >= set(Set.__struct_fields__) - {"target"}


@pytest.mark.parametrize("name", terms.TABLES)
def test_every_word_leads_back_to_its_own_key(name):
    table = terms.TABLES[name]
    keys = terms.spellings(table)
    assert [word for key, term in table.items() for word in term.spellings if keys[fold(word)] != key] == []


@pytest.mark.parametrize(
    ("table", "word", "key"),
    [
        (terms.CONDITIONS, "ЗАМЕРЗ", "frozen"),
        (terms.CONDITIONS, " Common\u00a0Cold ", "common_cold"),
        (terms.BASIC_ACTIONS, "уклонение", "dodge"),
        (terms.BASIC_ACTIONS, "Медицинский набор", "kit"),
        (terms.PURPOSES, "Смерть 2", "death_two"),
        (terms.ABILITIES, "Телосложение", "con"),
        (terms.DAMAGE_TYPES, "огне\u0308м", "fire"),
        (terms.DAMAGE_TYPES, "уклонение", None),
    ],
)
def test_a_word_is_found_however_it_is_typed(table, word, key):
    assert terms.spellings(table).get(fold(word)) == key


def test_the_dying_and_the_stable_look_alike():
    assert terms.health_word("dying", 0, 10, False) is terms.health_word("stable", 0, 10, False)
