import re
from typing import get_args, get_type_hints

import pytest
from msgspec.structs import replace

from hitcells.engine.model.dice import parse_dice
from hitcells.engine.model.ruleset import RuleSet
from hitcells.rulesets import PRESETS
from hitcells.text import rulebook
from hitcells.text.summary import summary
from tests.text.rules_pages import PAGES, page

VALUES = {key: set(get_args(kind) or (True, False)) for key, kind in get_type_hints(RuleSet).items()}
VALUES = {key: values for key, values in VALUES.items() if key not in rulebook.numbers()}
ONE_SHEET = 3500  # Characters: some fifty lines of A4 at 10 pt.


def points(rules, language="en"):
    return " ".join(point.say(language) for topic in summary(rules) for point in topic.points)


def test_every_preset_key_and_value_is_explained():
    assert list(rulebook.presets()) == list(PRESETS)
    assert {key: set(setting.values) for key, setting in rulebook.settings().items()} == VALUES
    assert {setting.clause for setting in rulebook.settings().values()} <= set(rulebook.clauses())


@pytest.mark.parametrize("clause", rulebook.clauses().values(), ids=lambda clause: clause.id)
def test_a_clause_is_in_both_languages_with_the_same_dice(clause):
    assert clause.rule or clause.ruling
    assert all(value in VALUES[key] for key, value in clause.needs.items())
    for text in filter(None, (clause.title, clause.rule, clause.ruling)):
        assert re.search("[а-я]", text.say("ru"))
        assert set(re.findall(r"(\d+)d(\d+)", text.say("en"))) == set(re.findall(r"(\d+)к(\d+)", text.say("ru")))


@pytest.mark.parametrize(
    ("clause", "presets"),
    [("rum.healing", ["rum", "combined"]), ("cells.save", ["cells", "combined"]), ("burning", list(PRESETS))],
)
def test_a_clause_knows_where_it_applies(clause, presets):
    assert [name for name, rules in PRESETS.items() if rulebook.clauses()[clause].applies(rules)] == presets


def test_the_summary_has_only_the_rules_in_force_and_the_campaigns_own_rulings():
    assert "cell" not in points(PRESETS["rum"])
    assert "for each life cell lost" not in points(PRESETS["cells"])
    assert "for each life cell lost" in points(replace(PRESETS["cells"], cell_save="per_cell"))


@pytest.mark.parametrize("language", PAGES)
@pytest.mark.parametrize("key", rulebook.numbers())
def test_the_book_and_the_summary_have_the_campaigns_own_numbers(key, language):
    rules = replace(PRESETS["combined"], **{key: parse_dice("47") if key == "burning_dice" else 47})
    clause = rulebook.clauses(rules)[rulebook.numbers()[key].clause]
    assert "47" in clause.rule.say(language)
    assert "47" in points(rules, language)


@pytest.mark.parametrize("language", PAGES)
def test_the_longest_summary_fits_one_sheet(language):
    assert len(points(PRESETS["combined"], language)) < ONE_SHEET


@pytest.mark.parametrize("language", PAGES)
def test_the_docs_are_current(language):
    assert PAGES[language].read_text(encoding="utf-8") == page(language), "run python -m tests.text.rules_pages"
