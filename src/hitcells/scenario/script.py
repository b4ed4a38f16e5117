"""The port that shows a step's `rolls` and gives its `choices`."""

from collections import Counter, deque
from collections.abc import Sequence

from hitcells.engine.model.dice import Rolled
from hitcells.engine.model.questions import Choice, D20Question, DiceQuestion, Port
from hitcells.scenario.faults import Fault, Faults, Place
from hitcells.scenario.model import ScenarioStep
from hitcells.text.language import Phrase, Plural


class ScriptedPort:
    """Asks `fallback` for what the step leaves out. Without one it notes the gap, and plays a middling face.

    It plays on because the command may yet be refused, and then the roll was never needed.
    """

    def __init__(self, step: ScenarioStep, fallback: Port | None = None) -> None:
        self._place = step.place
        self._fallback = fallback
        self._faces = {key: deque(faces) for key, faces in step.rolls.items()}
        self._choices = {key: deque(choices) for key, choices in step.choices.items()}
        self._missing: Counter[tuple[str, str, int]] = Counter()

    def d20(self, question: D20Question) -> tuple[int, ...]:
        sides = (20, 20) if question.sway else (20,)
        faces = self._take(question, sides)
        if len(faces) < len(sides) and self._fallback:
            faces += self._fallback.d20(question)[len(faces) :]
        return faces

    def roll(self, question: DiceQuestion) -> Rolled:
        dice = question.dice
        faces = self._take(question, dice.sides)
        if len(faces) < len(dice.sides) and self._fallback:
            rolled = self._fallback.roll(question)
            if not faces or not rolled.faces:
                return rolled
            faces += rolled.faces[len(faces) :]
        return Rolled(dice, faces, dice.total(faces))

    def choose(self, question: Choice) -> str:
        # A reaction goes by its feature's id as well as by its occasion.
        given = self._choices.get((question.creature, question.purpose))
        if not given and question.moment and question.action:
            given = self._choices.get((question.creature, question.action))
        if not given:
            return self._fallback.choose(question) if self._fallback else question.default
        if (choice := given.popleft()) not in question.options:
            options = ", ".join(question.options)
            fault = Phrase("“{choice}” cannot be chosen now. The choices are: {names}.", choice=choice, names=options)
            raise Faults([Fault(self._at("choices", question.creature, question.purpose), fault)])
        return choice

    def missing(self) -> list[Fault]:
        return [
            Fault(
                self._at("rolls", creature, purpose),
                Plural("{n} roll of a d{sides} is missing.", "{n} rolls of a d{sides} are missing.", n, sides=sides),
            )
            for (creature, purpose, sides), n in self._missing.items()
        ]

    def left_over(self) -> list[Fault]:
        unused: list[tuple[Place, Sequence[object]]] = [
            *((self._at("rolls", *key), faces) for key, faces in self._faces.items()),
            *((self._at("choices", *key), choices) for key, choices in self._choices.items()),
        ]
        return [
            Fault(place, Phrase("Left over: {values}.", values=", ".join(map(str, values))))
            for place, values in unused
            if values
        ]

    def _take(self, question: D20Question | DiceQuestion, dice: Sequence[int]) -> tuple[int, ...]:
        given = self._faces.get((question.creature, question.purpose))
        faces = []
        for sides in dice:
            if given:
                faces.append(given.popleft())
            elif self._fallback:
                break
            else:
                faces.append((sides + 1) // 2)
                self._missing[question.creature, question.purpose, sides] += 1
            if faces[-1] > sides:
                fault = Phrase("A d{sides} cannot show {face}", sides=sides, face=faces[-1])
                raise Faults([Fault(self._at("rolls", question.creature, question.purpose), fault)])
        return tuple(faces)

    def _at(self, section: str, creature: str, purpose: str) -> Place:
        return self._place.at(section).at(f"{creature}.{purpose}")
