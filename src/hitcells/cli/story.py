"""A scenario told in the terminal: what happens line by line, and the cells of those it happens to."""

from collections.abc import Iterable, Sequence

from rich.table import Table
from rich.text import Text

from hitcells.cli.terminal import console, language, printable
from hitcells.engine import queries
from hitcells.engine.model.creature import Creature
from hitcells.engine.model.events import RoundLocked, RoundStepStarted, TurnStarted
from hitcells.engine.model.state import State
from hitcells.engine.runner import open_scene
from hitcells.rulesets import nearest_preset
from hitcells.scenario import Played, Scenario, creature_result
from hitcells.text import terms
from hitcells.text.events import tell
from hitcells.text.language import Phrase, Plural
from hitcells.text.lines import Tone, says_it_all
from hitcells.text.names import Names

_STYLES: dict[Tone, str] = {
    "heading": "bold cyan", "plain": "", "quiet": "dim", "harm": "red", "good": "green", "warning": "yellow",
    "grave": "bold red",
}  # fmt: skip
_BAR = 12  # The width of plain hit points.
_MOST_DRAWN = 24  # More cells than these are drawn as a bar.


class Story:
    def __init__(self, scenario: Scenario) -> None:
        self._scenario = scenario
        self._console = console()
        self._language = language()

    def tell(self, steps: Iterable[Played]) -> bool:
        """Tell each step as it is played, and return whether all went as expected."""
        state = self._scenario.opening()
        self._open(state)
        expected = failed = 0
        for played in steps:
            self._step(played)
            expected += len(played.step.expect) + played.step.expect_refusal
            failed += len(played.failures)
        if failed:
            self._line(
                Plural("{n} result was not as expected.", "{n} results were not as expected.", failed), "bold red"
            )
        elif expected:
            self._line(Plural("{n} expectation holds.", "All {n} expectations hold.", expected), "green")
        return not failed

    def _open(self, state: State) -> None:
        preset, changes = nearest_preset(state.rules)
        rules = ", ".join([preset, *(f"{key}: {str(value).lower()}" for key, value in changes.items())])
        title = self._words(self._scenario.heading)
        self._console.print(Text.assemble((title, "bold"), " " if title else "", (f"({rules})", "dim")))
        self._draw(state, list(state.creatures.values()))

    def _step(self, played: Played) -> None:
        lines = [tell(event, played.names) for event in played.events]
        texts = [line.text.say(self._language) for line in lines]
        for event, line, text, following in zip(played.events, lines, texts, [*texts[1:], ""], strict=False):
            if says_it_all(following, text):
                continue
            if isinstance(event, RoundStepStarted | TurnStarted):
                self._line(line.text, "cyan", indent=1)
            elif not isinstance(event, RoundLocked):  # A file's declarations were never open.
                self._line(line.text, _STYLES[line.tone], indent=0 if line.tone == "heading" else 2)
        if played.refusal and played.step.expect_refusal:
            self._line(Phrase("Refused: {why}", why=played.refusal), "yellow", indent=2)
        for failure in played.failures:
            self._console.print(Text(f"  ✗ {printable(failure.say(self._language))}", "bold red"), soft_wrap=True)

        before, scene = open_scene(played.before), open_scene(played.state)
        changed = [
            creature
            for creature in played.state.creatures.values()
            if (old := played.before.creatures.get(creature.id)) is None
            or (old != creature and creature_result(before, old) != creature_result(scene, creature))
        ]
        self._draw(played.state, changed)

    def _draw(self, state: State, creatures: Sequence[Creature]) -> None:
        if not creatures:
            return
        scene, names = open_scene(state), Names.of(state)
        table = Table.grid(padding=(0, 0, 0, 2), pad_edge=True)
        table.add_column(style="bold", max_width=24, overflow="fold")
        table.add_column(no_wrap=True)
        table.add_column(justify="right", no_wrap=True)
        table.add_column(overflow="fold")
        for creature in creatures:
            hp = f"{creature.hp}/{queries.max_hp(scene, creature)}" + (f" +{creature.temp_hp}" * bool(creature.temp_hp))
            name = Text(self._words(names.creature(creature.id)))
            table.add_row(name, _health(scene, creature), Text(hp), self._condition(scene, creature))
        self._console.print("", table, "", sep="\n")

    def _condition(self, scene: queries.Scene, creature: Creature) -> Text:
        result = creature_result(scene, creature)
        parts = []
        if creature.status != "up":
            parts.append(Text(self._words(terms.STATUSES[creature.status]).upper(), "bold red"))
        if creature.status == "dying":
            track = f"{'✓' * creature.successes:·<3} {'✗' * creature.failures:·<3}"
            parts.append(Text(self._words(Phrase("{track} DC {dc}", track=track, dc=creature.death_dc)), "red"))
        if creature.status != "dead":
            for condition in result.conditions:
                level = f" {creature.exhaustion}" if condition == "exhaustion" else ""
                parts.append(Text(self._words(terms.CONDITIONS[condition]) + level, "yellow"))
        parts += [Text(self._words(terms.INJURIES[injury]), "magenta") for injury in result.injuries]
        return Text(", ").join(parts)

    def _line(self, phrase: Phrase, style: str, indent: int = 0) -> None:
        self._console.print(Text(" " * indent + self._words(phrase), style), soft_wrap=True)

    def _words(self, phrase: Phrase) -> str:
        return printable(phrase.say(self._language)).replace("\n", " ")


def _health(scene: queries.Scene, creature: Creature) -> Text:
    """Draw the death cells, a line, and the life cells, which drain from the right. Plain HP are one bar."""
    cells = queries.cell_contents(scene, creature)
    dead = creature.status == "dead"
    if not 0 < len(cells) <= _MOST_DRAWN:
        full = -(-creature.hp * _BAR // max(queries.max_hp(scene, creature), 1))
        return Text.assemble(("█" * full, "dim" if dead else "green"), ("·" * (_BAR - full), "dim"))

    picture, death_cells = Text(), queries.death_cells(creature.sheet)
    for number, hp in enumerate(cells, 1):
        colour = "cyan" if number == creature.rallied_cell else "red" if number <= death_cells else "green"
        picture.append("█" if hp == creature.sheet.hit_die else "▌" if hp else "·", "dim" if dead or not hp else colour)
        if number == death_cells:
            picture.append("│", "dim")
    return picture
