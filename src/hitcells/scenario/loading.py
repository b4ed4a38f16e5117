"""The ways in: a file, its text, or plain data. Each raises `Faults` with everything that is wrong."""

import os
from collections.abc import Iterable, Iterator, Mapping
from importlib.resources import files

from hitcells.engine.model.homebrew import MAX_HOMEBREW, Homebrew
from hitcells.engine.model.ruleset import RuleSet
from hitcells.engine.model.sheet import Sheet
from hitcells.scenario.decoding import read_text, tidy
from hitcells.scenario.documents import Block, load_documents
from hitcells.scenario.faults import Fault, Faults, Place
from hitcells.scenario.model import Scenario, ScenarioStep
from hitcells.scenario.scalars import fold_id
from hitcells.scenario.steps import ScenarioReader
from hitcells.text.language import Phrase


def load_scenarios(path: str | os.PathLike[str]) -> list[Scenario]:
    return read_scenarios(read_text(path), os.fspath(path))


def read_scenarios(text: str, name: str = "") -> list[Scenario]:
    """Read one or more scenarios from YAML or JSON. `name` is the file's, for messages."""
    return list(_scenarios(text, name))


def sound_scenarios(path: str | os.PathLike[str]) -> Iterator[Scenario]:
    """Yield a file's scenarios up to the first wrong one, and only then raise."""
    return _scenarios(read_text(path), os.fspath(path))


def scenario_documents(text: str, name: str) -> list[object]:
    documents = load_documents(tidy(text), name)
    if len(documents) == 1 and isinstance(documents[0], list):
        documents = documents[0]  # JSON has no `---`.
    if not documents:
        raise Faults([Fault(Place(name), Phrase("There is no scenario in this file."))])
    return documents


def _scenarios(text: str, name: str) -> Iterator[Scenario]:
    reader = ScenarioReader()
    for document in scenario_documents(text, name):
        scenario = reader.scenario(document, Place(name, document.line if isinstance(document, Block) else 1))
        if not reader.faults:
            yield scenario
    reader.finish()


def parse_scenario(data: object) -> Scenario:
    reader = ScenarioReader()
    scenario: Scenario = reader.scenario(data, Place())
    reader.finish()
    return scenario


def parse_sheets(
    data: object, taken: Iterable[str] = (), homebrew: Mapping[str, Homebrew] | None = None
) -> dict[str, Sheet]:
    """Read id → creature, with the shorthands expanded. `count` numbers its copies around the ids in `taken`."""
    reader = _knowing(dict.fromkeys(taken))
    reader.homebrew = dict(homebrew or {})
    sheets = reader.creatures(data, Place())
    reader.finish()
    return sheets


def parse_rules(data: object) -> RuleSet:
    reader = ScenarioReader()
    rules: RuleSet = reader.rules(data, Place(path=("rules",)))
    reader.finish()
    return rules


def parse_homebrew(data: object) -> dict[str, Homebrew]:
    """Read id → a feature of one's own."""
    reader = ScenarioReader()
    shelf = reader.shelf(data, Place())
    reader.finish()
    return shelf


def read_homebrew(text: str) -> dict[str, Homebrew]:
    """Read the features of a shared file, or those of any scenario."""
    reader = ScenarioReader()
    for document in load_documents(tidy(text)):
        for key, item in reader.entries(document, Place(line=document.line if isinstance(document, Block) else 1)):
            if fold_id(key) == "homebrew":
                reader.shelf(*item)
        if len(reader.homebrew) > MAX_HOMEBREW:
            reader.fault(
                Place(), Phrase("There are more than {limit} entries here, which is the limit.", limit=MAX_HOMEBREW)
            )
            break
    if not reader.homebrew and not reader.faults:
        reader.fault(Place(), Phrase("There are no features in this file. They stand under “homebrew:”."))
    reader.finish()
    return reader.homebrew


def parse_step(
    data: object, sheets: Mapping[str, Sheet], homebrew: Mapping[str, Homebrew] | None = None
) -> ScenarioStep:
    """Read a step that may name the creatures of `sheets`. No message mentions any other."""
    reader = _knowing(sheets)
    reader.homebrew = dict(homebrew or {})
    step: ScenarioStep = reader.step(data, Place())
    reader.finish()
    return step


def example_text() -> str:
    return files("hitcells.scenario").joinpath("ambush.yaml").read_text(encoding="utf-8")


def load_example() -> Scenario:
    return read_scenarios(example_text(), "ambush.yaml")[0]


def _knowing(sheets: Mapping[str, Sheet | None]) -> ScenarioReader:
    reader = ScenarioReader()
    for creature, sheet in sheets.items():
        reader.roster.add(creature, sheet)
        if sheet:
            reader.roster.side(sheet.side)
    return reader
