"""Where the engine's dice come from: a seeded generator, or a person."""

from math import floor
from random import Random

from hitcells.engine.model.dice import Rolled
from hitcells.engine.model.questions import Choice, D20Question, DiceQuestion, Port, Unanswered

_ONE_D20 = tuple([(face,) for face in range(1, 21)])


class SeededPort:
    """Rolls every die and takes every default. One seed gives one series, in any process and Python version."""

    def __init__(self, seed: int | str | None = None) -> None:
        # Only random() is promised to stay the same between versions; it is also the quickest.
        self.random = Random(seed).random

    def d20(self, question: D20Question) -> tuple[int, ...]:
        random = self.random
        if question.sway:
            return floor(random() * 20.0) + 1, floor(random() * 20.0) + 1
        return _ONE_D20[floor(random() * 20.0)]

    def roll(self, question: DiceQuestion) -> Rolled:
        dice, random = question.dice, self.random
        faces: tuple[int, ...] = ()
        total = dice.bonus
        for sides in dice.sides:
            face = floor(random() * sides) + 1
            faces += (face,)
            total += face
        return Rolled(dice, faces, total if dice.is_a_sum else dice.total(faces))

    def choose(self, question: Choice) -> str:
        return question.default


class HandPort:
    """Waits for a person wherever a question is theirs, and leaves the rest to `program`."""

    def __init__(self, program: Port) -> None:
        self._program = program

    def d20(self, question: D20Question) -> tuple[int, ...]:
        if question.by_hand:
            raise Unanswered(question)
        return self._program.d20(question)

    def roll(self, question: DiceQuestion) -> Rolled:
        if question.by_hand:
            raise Unanswered(question)
        return self._program.roll(question)

    def choose(self, question: Choice) -> str:
        if question.by_hand:
            raise Unanswered(question)
        return self._program.choose(question)
