"""The worked cases, and the proof that with them the tests leave no part of the rule book out."""

import re
from importlib import import_module
from pathlib import Path
from typing import get_args, get_type_hints

import pytest

from hitcells.engine.model.ruleset import RuleSet
from hitcells.scenario import load_scenarios, play_scenario
from hitcells.text import rulebook

HERE = Path(__file__).parent
CASES = [case for file in sorted(HERE.glob("cases/*.yaml")) for case in load_scenarios(file)]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.title)
def test_a_worked_case_comes_out_as_written(case):
    assert [failure for played in play_scenario(case, strict=True) for failure in played.failures] == []


def marked():
    modules = [import_module(f"tests.engine.{file.stem}") for file in HERE.glob("test_*.py")]
    return {subject for module in modules for test in vars(module).values() for subject in getattr(test, "covers", ())}


def test_every_clause_has_a_test_or_a_case():
    in_titles = {clause for case in CASES for clause in re.split(r",\s*", case.title.partition(":")[0])}
    assert set(rulebook.clauses()) - marked() - in_titles == set()


def test_no_test_claims_a_clause_that_the_book_lacks():
    assert {subject for subject in marked() if isinstance(subject, str)} <= set(rulebook.clauses())


def test_every_value_of_every_key_has_a_test():
    kinds = {key: kind for key, kind in get_type_hints(RuleSet).items() if key not in rulebook.numbers()}
    values = {(key, value) for key, kind in kinds.items() for value in get_args(kind) or (True, False)}
    assert values - marked() == set()
    assert {(key, "changed") for key in rulebook.numbers()} - marked() == set()
