"""The public library. Creatures, rules and steps go in as a scenario file spells them."""

import os
from collections import deque
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from msgspec.structs import replace

from hitcells import scenario
from hitcells.analysis.days.planning import plan_day
from hitcells.analysis.days.report import DayReport as DayReport
from hitcells.analysis.days.simulation import simulate_days
from hitcells.analysis.exact.dying import chances, dying_scene
from hitcells.analysis.fitting.files import FittedFile, fit_file
from hitcells.analysis.fitting.search import FIGHTS, Fit, Wish
from hitcells.analysis.report import Estimate as Estimate
from hitcells.analysis.report import Report as Report
from hitcells.analysis.setup import stage
from hitcells.analysis.simulation import final_report
from hitcells.analysis.verdict import Risk
from hitcells.analysis.workers import open_workers
from hitcells.engine.model.dice import DiceError, parse_dice
from hitcells.engine.model.questions import DiceQuestion
from hitcells.engine.model.state import State
from hitcells.ports import SeededPort
from hitcells.scenario import CheckResult as CheckResult
from hitcells.scenario import CreatureResult as CreatureResult
from hitcells.scenario.player import creature_results
from hitcells.scenario.rewriting import Source, dumped, load_source, read_source
from hitcells.text.events import tell
from hitcells.text.language import Language
from hitcells.text.language import Problem as Problem
from hitcells.text.refusals import explain_dice_error


class Result:
    """What one step led to."""

    def __init__(self, played: scenario.Played) -> None:
        self._played = played

    @property
    def creatures(self) -> Mapping[str, CreatureResult]:
        """Everyone after the step, by id, in roster order."""
        return self._played.creatures

    @property
    def events(self) -> list[dict[str, str | None]]:
        """What happened: `event`, `clause`, `creature` and the English `text` of each."""
        return self._played.told("en")

    @property
    def refused(self) -> str | None:
        """Why the rules forbid the step, which then has changed nothing."""
        return str(self._played.refusal) if self._played.refusal else None

    @property
    def check(self) -> CheckResult | None:
        return self._played.check

    @property
    def failures(self) -> list[str]:
        """Each `expect` that does not hold, and a refusal that was not expected."""
        return [failure.say("en") for failure in self._played.failures]

    def story(self, language: Language = "en") -> str:
        """Tell the step, a line for each event, or say why it was refused."""
        played = self._played
        lines = [played.refusal] if played.refusal else [tell(event, played.names).text for event in played.events]
        return "\n".join(line.say(language) for line in lines)

    def __repr__(self) -> str:
        return f"<Result refused: {self.refused}>" if self.refused else f"<Result of {len(self._played.events)} events>"


class Game:
    """Creatures under a rule set, played one step at a time.

    Rolls that a step does not give come from `seed`. With `strict`, one that is missing or left over is a `Problem`.
    """

    def __init__(
        self,
        creatures: Mapping[str, Any],
        rules: str | Mapping[str, Any] = "combined",
        *,
        seed: int | None = None,
        strict: bool = False,
    ) -> None:
        read = scenario.parse_scenario({"rules": rules, "creatures": creatures})
        self._state = read.opening()
        self._earlier: list[State] = []
        self._dice = None if strict else SeededPort(seed)

    @property
    def creatures(self) -> Mapping[str, CreatureResult]:
        """Everyone as they are now, by id, in roster order."""
        return creature_results(self._state)

    def play(self, step: Mapping[str, Any] | str | None = None, /, **fields: Any) -> Result:
        """Play a step: a mapping, keywords, or a bare command such as `"next"`. A wrong one raises `Problem`."""
        given = {step: None} if isinstance(step, str) else step or {}
        read = scenario.parse_step({**given, **fields}, self._state.sheets(), self._state.homebrew)
        played = scenario.play_step(self._state, read, self._dice)
        if not played.refusal:
            self._earlier.append(self._state)
            self._state = played.state
        return Result(played)

    def undo(self) -> bool:
        """Take back the last step that was not refused, and return whether there was one. The dice go on."""
        if not self._earlier:
            return False
        self._state = self._earlier.pop()
        return True

    def __repr__(self) -> str:
        return f"<Game of {', '.join(self._state.creatures) or 'nobody'}>"


class Scenario:
    """One scenario of a file, as `load` and `loads` give it."""

    def __init__(self, source: Source, index: int = 0) -> None:
        self._source, self._document, self._read = source, source.documents[index], source.scenarios[index]

    @property
    def title(self) -> str:
        return self._read.title

    def run(self, *, seed: int | None = None, strict: bool = False) -> list[Result]:
        """Play every step, as `hitcells run` does."""
        return [Result(played) for played in scenario.play_scenario(self._read, seed=seed, strict=strict)]

    def game(self, *, seed: int | None = None) -> Game:
        """Play every step, and return the game to go on with."""
        game = Game({}, seed=seed)
        game._state = self._read.opening()
        for step in self._read.steps:
            game._state = scenario.play_step(game._state, step, game._dice).state
        return game

    def simulate(
        self,
        *,
        rules: str | Mapping[str, Any] | None = None,
        fights: int = 2000,
        seed: int = 1,
        workers: int = 1,
        with_range: bool = False,
    ) -> Report:
        """Let its creatures fight so many times, as `hitcells simulate` does. A `range` takes more fights."""
        read = self._read if rules is None else replace(self._read, rules=scenario.parse_rules(rules))
        with open_workers(workers) as pool:
            return final_report(stage(read), fights, seed, pool, with_range)

    def day(
        self, *, rules: str | Mapping[str, Any] | None = None, days: int = 500, seed: int = 1, workers: int = 1
    ) -> DayReport:
        """Play its party through its `day` so many times, as `hitcells day` does."""
        read = self._read if rules is None else replace(self._read, rules=scenario.parse_rules(rules))
        with open_workers(workers) as pool:
            return deque(simulate_days(plan_day(read), days, seed, pool), maxlen=1)[0]

    def __repr__(self) -> str:
        return f"<Scenario {self.title!r}>"


@dataclass(frozen=True, slots=True)
class Roll:
    """Some dice, the face of each (dropped ones too), and the total with the bonus."""

    dice: str
    faces: tuple[int, ...]
    total: int


def load(path: str | os.PathLike[str]) -> list[Scenario]:
    """Read the scenarios of a YAML or JSON file, or raise a `Problem` that lists its faults."""
    return _each(load_source(path))


def loads(text: str) -> list[Scenario]:
    """Do as `load`, with the text of a file."""
    return _each(read_source(text))


def _each(source: Source) -> list[Scenario]:
    return [Scenario(source, index) for index in range(len(source.scenarios))]


class Fitted:
    """A scenario after `fit`."""

    def __init__(self, text: str, found: FittedFile) -> None:
        self._text, self._found = text, found

    @property
    def text(self) -> str:
        """As a file, for `loads`."""
        return self._text

    @property
    def scenario(self) -> Scenario:
        return loads(self._text)[0]

    @property
    def fights(self) -> list[Fit]:
        """Before and after, for its own fight and then for each of its day."""
        return [fight.fit for fight in self._found.fights]

    def notes(self, language: Language = "en") -> list[str]:
        """What could not be had, and whatever else the GM should know."""
        return [note.say(language) for fight in self._found.fights for note in fight.notes]

    def __repr__(self) -> str:
        return f"<Fitted to {', '.join(f'{each.after.rounds.value:.1f}' for each in self.fights)} rounds>"


def fit(
    scenario: Scenario,
    *,
    rounds: float = 4,
    risk: float | None = None,
    of: Risk = "death",
    fights: int = FIGHTS,
    seed: int = 1,
    workers: int = 1,
) -> Fitted:
    """Choose the foes' cells for a length and, given a `risk` from 0 to 1, their numbers, as `hitcells fit` does."""
    with open_workers(workers) as pool:
        found = deque(fit_file([scenario._document], Wish(rounds, risk, of), seed, fights, pool), maxlen=1)[0]
    source = scenario._source
    return Fitted(source.holding(found.documents) if len(source.documents) == 1 else dumped(found.documents), found)


def death_chance(
    rules: str | Mapping[str, Any] = "combined", *, successes: int = 0, failures: int = 0, exhaustion: int = 0
) -> Fraction:
    """The exact chance that one who is dying, and gets no help, will die. Its failures have raised the DC already."""
    return chances(*dying_scene(scenario.parse_rules(rules), successes, failures, exhaustion)).death


def roll(dice: str, *, seed: int | None = None) -> Roll:
    """Roll `2d6+3`, `2к6 + 3` or `4d6kh3`, or raise a `Problem` that points at the mistake."""
    try:
        parsed = parse_dice(dice)
    except DiceError as error:
        raise Problem(explain_dice_error(error)) from None
    rolled = SeededPort(seed).roll(DiceQuestion("", "check", by_hand=False, dice=parsed))
    return Roll(str(parsed), rolled.faces, rolled.total)
