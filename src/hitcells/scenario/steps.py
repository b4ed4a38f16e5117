"""Reading a scenario: its rules, and its steps with their rolls, choices and expectations."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any, get_args

from msgspec import Meta, inspect, structs

from hitcells.engine.model.commands import (
    BARE_FIELDS,
    Add,
    ChangeCondition,
    ChangeHomebrew,
    ChangeRules,
    Command,
    Edit,
    Set,
)
from hitcells.engine.model.dice import MAX_SIDES
from hitcells.engine.model.homebrew import Kind
from hitcells.engine.model.names import Condition, CreatureId, Purpose, SlotLevel
from hitcells.engine.model.questions import Occasion
from hitcells.engine.model.refusal import Refused
from hitcells.engine.model.ruleset import RuleSet
from hitcells.engine.runner import new_state
from hitcells.rulesets import DEFAULT_PRESET, PRESETS, Preset
from hitcells.scenario.builds import PART_WEIGHT
from hitcells.scenario.day import DayReader
from hitcells.scenario.faults import Place, quoted
from hitcells.scenario.homebrew import find_homebrew
from hitcells.scenario.model import CheckResult, CreatureResult, Expectation, Scenario, ScenarioStep
from hitcells.scenario.reader import BAD, Given, fields_of, kind_of
from hitcells.scenario.roster import Roster
from hitcells.scenario.scalars import fold_id
from hitcells.text.language import Phrase
from hitcells.text.names import Names
from hitcells.text.refusals import explain_refusal

MAX_STEPS = 100_000

_RESULT_WEIGHT = 10  # Of each creature at each step, since each has a result there.
_COMMANDS: dict[str, type] = {command.__struct_config__.tag: command for command in get_args(Command)}
_STEP_KEYS = dict.fromkeys([*_COMMANDS, "rolls", "choices", "expect"])
_Faces = tuple[Annotated[int, Meta(ge=1, le=MAX_SIDES)], ...]
_EXPECTED: dict[str, inspect.Type] = {
    **{name: field.type for name, field in fields_of(CreatureResult).items()},
    "has": kind_of(tuple[Condition, ...]),
    "lacks": kind_of(tuple[Condition, ...]),
}
_EXPECTED_OF_CHECK = {name: field.type for name, field in fields_of(CheckResult).items()}
_PARTS = ("rules", "homebrew", "creatures", "steps", "day")
_SETTINGS = {field.name: kind_of(field.type) for field in structs.fields(Scenario) if field.name not in _PARTS}


class ScenarioReader(DayReader):
    def scenario(self, value: object, place: Place) -> Any:
        self.weigh(PART_WEIGHT, place)
        self.roster, self.homebrew = Roster(), {}
        given = self.fields(value, place, [*_SETTINGS, *_PARTS])
        absent = Given(None, place)
        rules = self.rules(*given.pop("rules", absent))
        settings: dict[str, Any] = {"homebrew": self.shelf(*given.pop("homebrew", absent))}
        creatures = self.creatures(*given.pop("creatures", absent))
        settings["day"] = self.day(*given.pop("day", absent))
        self._check_hp(rules)
        listed = given.pop("steps", absent)
        settings |= {name: self.read(_SETTINGS[name], *item) for name, item in given.items() if item.value is not None}

        if not self.faults and any(sheet.place for sheet in creatures.values()):
            try:
                new_state(rules, creatures, settings.get("board"))
            except Refused as refused:
                at = place.at("creatures").at(refused.refusal.creature or "").at("place")
                self.fault(at, explain_refusal(refused.refusal, Names(creatures)))

        steps, current = [], rules
        for item in self.items(*listed, limit=MAX_STEPS):
            self.weigh(_RESULT_WEIGHT * len(self.roster.sheets), item.place)
            steps.append(step := self.step(*item))
            if step is not BAD and isinstance(step.command, ChangeRules):
                current = step.command.rules
            self._check_hp(current)
        return BAD if self.faults else Scenario(rules=rules, creatures=creatures, steps=tuple(steps), **settings)

    def rules(self, value: object, place: Place) -> Any:
        """Read a preset's name, or a mapping of `preset` and the keys to change."""
        is_name = isinstance(value, str)
        given = (
            {"preset": Given(value, place)} if is_name else self.fields(value, place, ["preset", *fields_of(RuleSet)])
        )
        named = given.pop("preset", None)
        preset = self.read(kind_of(Preset), *named) if named and named.value is not None else DEFAULT_PRESET
        given = {name: item for name, item in given.items() if item.value is not None}
        rules = self.build(RuleSet, given, place, base=PRESETS.get(preset, PRESETS[DEFAULT_PRESET]))
        return BAD if preset is BAD else rules

    def step(self, value: object, place: Place) -> Any:
        before = len(self.faults)
        given = self.fields({value: None} if isinstance(value, str) else value, place, _STEP_KEYS)
        tags = [name for name in given if name in _COMMANDS]
        if len(tags) > 1:
            self.fault(
                given[tags[1]].place, Phrase("A step has one command. Start another with “- {key}:”.", key=tags[1])
            )
        elif not tags and len(self.faults) == before:
            self.fault(place, Phrase("This step has no command, such as damage, heal or round."))
        commands = [self._command(_COMMANDS[tag], *given[tag]) for tag in tags]

        absent = Given(None, place)
        rolls = {
            key: self.read(kind_of(_Faces), *item) for key, item in self._scripted(given.get("rolls", absent), Purpose)
        }
        choices = {
            key: tuple(self._choice(key[1], each) for each in self.items(*item))
            for key, item in self._scripted(given.get("choices", absent), Occasion)
        }
        expect, refusal = self._expect(given.get("expect", absent))
        return ScenarioStep(commands[0], rolls, choices, expect, refusal, place) if len(self.faults) == before else BAD

    def _command(self, struct: type, value: object, place: Place) -> Any:
        if struct is Add:
            return Add(self.creatures(value, place))
        if struct is ChangeRules:
            return ChangeRules(self.rules(value, place))
        if struct in BARE_FIELDS:
            return self.build(struct, {BARE_FIELDS[struct]: Given(value, place)}, place)
        command = self.struct(struct, value, place)
        if isinstance(command, ChangeHomebrew):
            return self._change_homebrew(command, place.at("id"))
        if isinstance(command, ChangeCondition):
            added, removed = (
                find_homebrew(name, self.homebrew, ["condition"]) or name
                for name in (command.add_effect, command.remove_effect)
            )
            return structs.replace(command, add_effect=added, remove_effect=removed)
        if isinstance(command, Edit):
            self.roster.add(command.target, command.sheet)
            self.starting_hp.clear()  # An edit keeps the wounds.
        if isinstance(command, Set) and command.uses:
            uses = {self.action(command.target, name, place.at("uses")): left for name, left in command.uses.items()}
            return structs.replace(command, uses=uses)
        return command

    def _change_homebrew(self, command: ChangeHomebrew, place: Place) -> Any:
        if command.define is None:
            return structs.replace(command, id=find_homebrew(command.id, self.homebrew, get_args(Kind)) or command.id)
        if (key := self.id(command.id, place)) is not BAD:
            self.know(key, command.define)
        return structs.replace(command, id=key)

    def _scripted(self, given: Given, purposes: Any) -> Iterator[tuple[tuple[Any, Any], Given]]:
        """Yield the entries of `rolls` or `choices`, by creature and purpose."""
        seen: set[tuple[str, str]] = set()
        for key, item in self.entries(*given):
            who, dot, what = key.rpartition(".")
            if not dot:
                self.fault(item.place, Phrase("“{key}” should be a creature, a dot and a purpose.", key=quoted(key)))
                continue
            pair = self.creature(who.strip(), item.place), self._purpose(purposes, what, item.place)
            if BAD not in pair and self.is_new(pair, seen, key, given.value, item.place):
                seen.add(pair)
                yield pair, item

    def _purpose(self, purposes: Any, text: str, place: Place) -> Any:
        """A choice may also be that of a feature, which another creature may have put on this one."""
        if purposes is Occasion:
            for creature in self.roster.sheets:
                if self.roster.sheets[creature] and (feature := self.roster.find_action(creature, text.strip())):
                    return feature
        return self.read(kind_of(purposes), text, place)

    def _choice(self, occasion: str, item: Given) -> Any:
        if occasion == "new_target":
            return self.read(kind_of(CreatureId), *item)
        if occasion not in get_args(Occasion) and (level := quoted(item.value).strip()).isdecimal():
            return str(self.read(kind_of(SlotLevel), level, item.place))
        return "yes" if self.read(kind_of(bool), *item) else "no"

    def _expect(self, given: Given) -> tuple[tuple[Expectation, ...], bool]:
        expectations, refusal = [], False
        seen: set[str] = set()
        for key, (value, place) in self.entries(*given):
            word = fold_id(key)
            if not self.is_new(word, seen, key, given.value, place):
                continue
            seen.add(word)
            if word == "refused" and not isinstance(value, Mapping):
                refusal = self.read(kind_of(bool), value, place)
                continue
            if word == "gone" and not isinstance(value, Mapping):
                gone = self.read(kind_of(tuple[CreatureId, ...]), value, place)
                expectations += [Expectation(name, "gone", True, place) for name in (gone if gone is not BAD else ())]
                continue
            is_check = word == "check" and not self.roster.find(key)
            creature = None if is_check else self.creature(key, place)
            kinds = _EXPECTED_OF_CHECK if is_check else _EXPECTED
            for field, item in self.fields(value, place, kinds).items():
                expectations.append(Expectation(creature, field, self.read(kinds[field], *item), item.place))
        return tuple(expectations), refusal

    def _check_hp(self, rules: RuleSet) -> None:
        for sheet, place in self.starting_hp if rules is not BAD else ():
            # The engine knows the maximum: it is what the same creature has when it is whole and rested.
            whole = structs.replace(sheet, hp=None, exhaustion=0, place=None)
            most = new_state(rules, {"whole": whole}).creatures["whole"].hp
            if sheet.hp and sheet.hp > most:
                self.fault(place, Phrase("{hp} is above this creature's maximum of {most} HP.", hp=sheet.hp, most=most))
        self.starting_hp.clear()
