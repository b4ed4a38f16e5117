import subprocess
import sys

import pytest

from hitcells.scenario import load_scenarios
from hitcells.scenario.decoding import decode
from hitcells.scenario.documents import load_json
from hitcells.text.language import Problem

CLEAN = "title: Засада\ncreatures:\n  бран:\n    name: Бран Седой\n    hit_die: к10\n"


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.replace("\n", "\r\n").encode("cp1251"),
        CLEAN.replace("\n", "\r").encode(),
        f"```yaml\n{CLEAN}```\n".encode(),
        CLEAN.encode("utf-16"),
        CLEAN.encode("utf-16-le"),
        CLEAN.encode("utf-16-be"),
        CLEAN.encode("utf-32"),
        CLEAN.replace(" ", "\xa0").encode(),
        CLEAN.replace(" ", "\xa0").encode("cp1251"),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, saved):
    (tmp_path / "saved.yaml").write_bytes(saved)

    (scenario,) = load_scenarios(tmp_path / "saved.yaml")

    bran = scenario.creatures["бран"]
    assert (scenario.title, bran.name, bran.hit_die) == ("Засада", "Бран Седой", 10)


def test_what_is_no_text_is_a_problem():
    with pytest.raises(Problem, match="not a text file"):
        decode(b"\x00\x01\x02" * 9)


@pytest.mark.parametrize(
    ("text", "told"),
    [
        ('{"a": 1, "a": 2}', "given twice"),
        ('{\n"a": }', "line 2"),
        pytest.param("[" * 70 + "]" * 70, "nesting", id="deep"),
        pytest.param("[" * 100_000, "nesting", id="bottomless"),
        pytest.param("9" * 5000, "too many digits", id="long"),
    ],
)
def test_wrong_json_is_a_problem(text, told):
    with pytest.raises(Problem, match=told):
        load_json(text)


def laughs(line):
    return "a0: &a0 {x: 1}\n" + "".join(f"a{n}: &a{n} " + line(f"*a{n - 1}") + "\n" for n in range(1, 40))


def many_dice():
    extras = ", ".join(f"{{damage: 1000d6+{n}}}" for n in range(9000))
    return "creatures:\n" + "".join(
        f"  c{n}: {{actions: {{x: {{kind: melee, extra: [{extras}]}}}}}}\n" for n in range(9)
    )


TOO_MUCH = {
    "size": (lambda: "#" * 10_000_001, "larger than 10 MB"),
    "nesting": (lambda: "a: " + "[" * 1_000_000, "nesting"),
    "aliases": (lambda: laughs(lambda alias: f"[{', '.join([alias] * 9)}]"), "aliases"),
    "merges": (lambda: laughs(lambda alias: f"{{<<: [{alias}, {alias}]}}"), "aliases"),
    "long text": (lambda: f"a: &a {'x' * 1_000_000}\nb: [{'*a,' * 100_000}]", "aliases"),
    "dice": (lambda: "creatures: {a: {actions: {x: {kind: melee, damage: 999999999d6}}}}", "at most 1000 dice"),
    "dice in all": (many_dice, "Split it"),
    "digits": (lambda: f"creatures: {{a: {{ac: {'9' * 100_000}}}}}", "not a whole number"),
    "count": (lambda: "creatures: {a: {count: 1000000000}}", "not from 1 to 1000"),
    "counts": (lambda: "creatures: {a: {count: 600}, b: {count: 600}}", "more than 1000 creatures"),
    "crowded scenarios": (lambda: "creatures: {a: {count: 1000}}\n---\n" * 10_000, "Split it"),
    "faults": (lambda: "".join(f"key{n}: 1\n" for n in range(9000)), "There may be more"),
}


@pytest.mark.parametrize("case", TOO_MUCH)
def test_a_file_past_a_limit_is_refused_under_a_cap_on_memory_and_time(tmp_path, case):
    resource = pytest.importorskip("resource")
    write, told = TOO_MUCH[case]
    (tmp_path / "big.yaml").write_text(write())

    def cap():
        resource.setrlimit(resource.RLIMIT_DATA, (400 * 2**20, 400 * 2**20))
        resource.setrlimit(resource.RLIMIT_CPU, (15, 15))

    command = [sys.executable, "-m", "hitcells", "run", tmp_path / "big.yaml", "--lang", "en"]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace", preexec_fn=cap)

    assert (done.returncode, done.stdout) == (2, "")
    assert told in done.stderr
    assert len(done.stderr) < 10_000
