"""What the twin's build does to mypyc's C, tried on a small program. `.ci/release` tries it on whole fights."""

import gc
import shutil
import sys
from importlib.util import module_from_spec, spec_from_file_location

import pytest

from tests.analysis import short_cuts
from twin import compiling
from twin.gather import TwinError
from twin.inference import MODULE
from twin.mending import Mender
from twin.translating import translate

pytestmark = pytest.mark.skipif(not compiling.has_compiler(), reason="There is no C compiler.")


def test_compiled_it_gives_what_python_does_and_keeps_nothing(tmp_path, monkeypatch):
    monkeypatch.setenv("CFLAGS", "-O0")
    monkeypatch.setitem(sys.modules, MODULE, None)
    source = translate(shutil.copy(short_cuts.__file__, tmp_path / f"{MODULE}.py"))
    spec = spec_from_file_location(MODULE, compiling.build_for_this_python(source, tmp_path))
    compiled = sys.modules[MODULE] = module_from_spec(spec)
    spec.loader.exec_module(compiled)

    def blocks_after_a_run():
        assert compiled.everything() == expected
        compiled.tie_knots(20_000)
        gc.collect()
        return sys.getallocatedblocks()

    expected = short_cuts.everything()
    first, *_, last = (blocks_after_a_run() for _ in range(3))
    assert last - first < 5000  # The pools and the remembered sets hold a few more at one time than at another.


def test_a_function_that_would_let_go_of_what_it_never_held_stops_the_build(tmp_path, monkeypatch):
    monkeypatch.setattr(Mender, "run", lambda _: None)

    with pytest.raises(TwinError, match="in short_circuited"):
        translate(shutil.copy(short_cuts.__file__, tmp_path / f"{MODULE}.py"))
