"""What a change of rules erases: whatever changing them back would not bring back."""

from collections.abc import Iterator

from hitcells.engine.model.commands import ChangeRules
from hitcells.engine.model.creature import Creature
from hitcells.engine.model.ruleset import RuleSet
from hitcells.engine.model.state import State
from hitcells.engine.runner import execute
from hitcells.ports import SeededPort
from hitcells.table.problems import Conflict
from hitcells.text import terms
from hitcells.text.language import Joined, Phrase
from hitcells.text.names import Names


def check_nothing_is_lost(state: State, rules: RuleSet) -> None:
    """Raise a conflict whose message has a line for each creature that would lose something."""
    back = state
    for each in (rules, state.rules):
        back = execute(back, ChangeRules(each), SeededPort()).state
    names = Names(state.sheets())
    lines = [
        Joined((names.creature(key), Joined(lost)), ": ")
        for key, creature in state.creatures.items()
        if (lost := list(_lost(creature, back.creatures[key], names)))
    ]
    if lines:
        heading = Phrase("This would be lost, and changing the rules back would not return it:")
        raise Conflict("would_lose", Joined((heading, *lines), "\n"))


def _lost(now: Creature, back: Creature, names: Names) -> Iterator[Phrase]:
    yield from (terms.INJURIES[injury] for injury in dict.fromkeys(now.injuries) if injury not in back.injuries)
    yield from (names.effect(ongoing) for ongoing in now.effects if not (ongoing.mark or ongoing in back.effects))
    if now.rallied_cell != back.rallied_cell:
        yield terms.CONDITIONS["rallied"]
    if now.on_feet and not back.on_feet:
        yield terms.CONDITIONS["on_feet"]
    if now.hp != back.hp:
        yield Phrase("{now} HP would come back as {back}", now=now.hp, back=back.hp)
    if now.hit_dice != back.hit_dice:
        yield Phrase("hit dice would come back as {back}, not {now}", now=now.hit_dice, back=back.hit_dice)
