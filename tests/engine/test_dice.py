from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from hitcells.engine.model.dice import DiceError, parse_dice


@pytest.mark.parametrize(
    ("text", "lowest", "highest"),
    [("2d6+3", 5, 15), ("2к6 + 3", 5, 15), ("1D8", 1, 8), ("d20", 1, 20), ("1d4 − 1", 0, 3), ("1d20+-5", -4, 15),
     ("4d6kh3", 3, 18), ("1д6", 1, 6), ("Д20", 1, 20), ("7", 7, 7), ("1000d6", 1000, 6000)],
)  # fmt: skip
def test_dice_parse_as_people_write_them(text, lowest, highest):
    dice = parse_dice(text)
    assert (dice.lowest, dice.highest) == (lowest, highest)


@pytest.mark.parametrize(
    ("text", "position", "fault"),
    [("", 0, "term_expected"), ("2d6+", 4, "term_expected"), ("2d6 3", 4, "sign_expected"), ("2d", 2, "bad_sides"),
     ("0d6", 0, "no_dice"), ("2d6kh3", 5, "bad_keep"), ("999d6+2d4", 6, "too_many_dice"), ("9" * 5000, 0, "too_large")],
    ids=lambda value: str(value)[:20],
)  # fmt: skip
def test_an_error_points_at_its_place(text, position, fault):
    with pytest.raises(DiceError) as error:
        parse_dice(text)
    assert (error.value.position, error.value.fault) == (position, fault)


def test_only_the_highest_dice_are_kept():
    assert parse_dice("4d6kh3+1").total([2, 6, 1, 5]) == 14


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.text("0123456789dDкkh+-− .", max_size=12))
def test_any_text_is_an_error_or_dice_that_survive_being_stored(text):
    dice = None
    with suppress(DiceError):
        dice = parse_dice(text)
    assert dice is None or parse_dice(str(dice)) == dice


@pytest.mark.parametrize(
    ("first", "second", "times", "together"),
    [
        ("2d6+1", "1d6+2", 3, "5d6+7"),
        ("1d8", "1d6", 2, "1d8+2d6"),
        ("1d4", "-1d4", 1, "1d4-1d4"),
        ("4d6kh3", "1d6", 1, "4d6kh3+1d6"),
        ("1d6", "4d6kh3", 2, "1d6+4d6kh3+4d6kh3"),
    ],
)
def test_only_like_dice_that_are_all_kept_are_joined(first, second, times, together):
    assert str(parse_dice(first).plus(parse_dice(second), times)) == together
