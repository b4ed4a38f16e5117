"""The twin's border and its generator's refusals. `python -m twin check` tries the real twin."""

import sys
from functools import cache
from textwrap import dedent

import pytest

from hitcells.analysis import native, simulation
from hitcells.cli import main
from hitcells.engine.model.dice import parse_dice
from hitcells.engine.model.refusal import Refused
from hitcells.engine.model.when import Who
from twin.gather import Gatherer, TwinError

TWIN = """
class Who:
    __struct_fields__ = ("types",)

    def __init__(self, types, **others):
        self.types = types

class Refused(Exception):
    pass

def replay(whos, dice, refuses):
    if refuses:
        raise Refused("locked")
    first, second = whos["both"]
    return type(first) is Who, first is second, [Who(first.types + ("fey",))], dice

COUNTERPARTS = {
    ("hitcells.engine.model.when", "Who"): Who,
    ("hitcells.engine.model.refusal", "Refused"): Refused,
    ("hitcells.analysis.simulation", "replay"): replay,
}
"""


@pytest.fixture
def small_twin(tmp_path, monkeypatch):
    (tmp_path / "_hitcells_twin.py").write_text(TWIN)
    monkeypatch.setenv("HITCELLS_TWIN", str(tmp_path))
    monkeypatch.setattr(native, "_load", cache(native._load.__wrapped__))
    monkeypatch.setitem(sys.modules, "_hitcells_twin", None)


def test_what_crosses_is_made_anew_and_what_was_shared_still_is(small_twin):
    who, dice = Who(types=("beast",)), parse_dice("2d6")

    assert simulation.replay({"both": (who, who)}, dice, False) == (True, True, [Who(types=("beast", "fey"))], dice)


def test_the_twins_refusal_comes_out_as_the_engines(small_twin):
    with pytest.raises(Refused) as refused:
        simulation.replay({}, None, True)

    assert refused.value.refusal.reason == "locked"


def test_the_version_says_whether_the_simulator_is_compiled(tmp_path, monkeypatch, capsys):
    for folder, files in (("none", ()), ("built", [f"_hitcells_twin{native.EXTENSION_SUFFIXES[0]}"])):
        (tmp_path / folder).mkdir()
        for name in files:
            (tmp_path / folder / name).touch()
        monkeypatch.setenv("HITCELLS_TWIN", str(tmp_path / folder))
        main(["--version", "--lang", "en"])

    kinds = [line.partition("(")[2] for line in capsys.readouterr().out.splitlines()]
    assert kinds == ["plain Python)", "compiled simulator)"]


def gathered(folder, source):
    path = folder / "hitcells" / "analysis" / "own.py"
    path.parent.mkdir(parents=True)
    path.write_text("from hitcells.analysis.native import compiled\n" + dedent(source))
    return Gatherer(folder).gather()


def test_only_what_is_reached_is_gathered_and_a_local_is_no_global(tmp_path):
    source = """
        WANTED = SHADOWED = 1
        def idle(): ...
        @compiled
        def play(SHADOWED):
            return SHADOWED + WANTED + sum(idle for idle in ())
    """

    assert {origin.name for origin in gathered(tmp_path, source).origins.values()} == {"play", "WANTED"}


@pytest.mark.parametrize(
    ("source", "told"),
    [
        ("TABLE = {}\nTABLE[1] = 2", "own, line 3: the top of a module may only define names"),
        ("from hitcells.table import store\n@compiled\ndef play(): store()", "hitcells.table.store, which has no twin"),
    ],
)
def test_what_the_twin_cannot_take_is_named(tmp_path, source, told):
    with pytest.raises(TwinError, match=told):
        gathered(tmp_path, source)
