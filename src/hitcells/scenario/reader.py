"""One walk from plain data to the engine's structs, led by their types. It notes every fault and goes on."""

import re
from collections.abc import Collection, Iterator, Mapping
from functools import cache
from typing import Any, Final, NamedTuple, get_args

from msgspec import inspect, structs

from hitcells.engine.model import bestiary
from hitcells.engine.model.board import LONGEST_SIDE
from hitcells.engine.model.dice import DiceError, parse_dice
from hitcells.engine.model.names import DAY, Circumstance
from hitcells.scenario import scalars
from hitcells.scenario.consistency import contradictions
from hitcells.scenario.documents import Block, Items, repeated
from hitcells.scenario.faults import MAX_FAULTS, Fault, Faults, Place, key_for, missing, quoted, suggesting, too_long
from hitcells.scenario.nodes import spelled_out
from hitcells.scenario.roster import Roster
from hitcells.scenario.spelling import find_word
from hitcells.text.language import Phrase
from hitcells.text.refusals import explain_dice_error

BAD: Final[Any] = object()  # In place of a value whose fault has been noted.
MAX_SQUARES = LONGEST_SIDE**2
MAX_ITEMS = 10_000  # In one list or mapping inside a creature or a step.
# A few letters can stand for a lot: `1000d6`, `count: 1000`. So each die, creature and action has a weight.
MAX_WEIGHT = 10_000_000

_LONGEST_DICE = 10_000
_SURROGATE = re.compile("[\ud800-\udfff]")


class Given(NamedTuple):
    value: object
    place: Place


@cache
def kind_of(annotation: Any) -> inspect.Type:
    return inspect.type_info(annotation)


@cache
def fields_of(struct: type) -> dict[str, inspect.Field]:
    kind = kind_of(struct)
    assert isinstance(kind, inspect.StructType)
    return {field.name: field for field in kind.fields}


@cache
def _required(struct: type) -> tuple[str, ...]:
    return tuple(name for name, field in fields_of(struct).items() if field.required)


class Reader:
    def __init__(self) -> None:
        self.faults: list[Fault] = []
        self.roster = Roster()
        self._weight = 0
        self._actor: str | None = None  # Whose sheet an action's id refers to.

    def fault(self, place: Place, phrase: Phrase) -> Any:
        self.faults.append(Fault(place, phrase))
        if len(self.faults) >= MAX_FAULTS:
            self.finish()
        return BAD

    def finish(self) -> None:
        if self.faults:
            raise Faults(self.faults)

    def weigh(self, weight: int, place: Place) -> None:
        self._weight += weight
        if self._weight > MAX_WEIGHT:
            self.fault(place, Phrase("By here the file has too many creatures, steps and dice in all. Split it."))
            self.finish()

    def read(self, kind: inspect.Type, value: object, place: Place) -> Any:
        """Return `value` as a `kind`, or `BAD`."""
        match kind:
            case inspect.UnionType() if len(kind.types) > 1 + kind.includes_none:
                return self._node(kind, value, place)
            case inspect.UnionType():
                return None if value is None and kind.includes_none else self.read(_not_none(kind), value, place)
            case inspect.StructType():
                return self.struct(kind.cls, value, place)
            case inspect.DictType():
                return self._dict(kind, value, place)
            case inspect.VarTupleType():
                return self._list(kind.item_type, value, place)
            case inspect.TupleType() if isinstance(kind.item_types[0], inspect.Metadata):
                return self._square(kind.item_types[0], value, place)
            case inspect.TupleType():
                return self._range(kind.item_types[0], value, place)
        if value is None:
            return self.fault(place, Phrase("A value is missing here."))
        if not isinstance(value, str | int | float):
            return self.fault(place, Phrase("One value should stand here, not a list or a mapping."))
        return self._scalar(kind, value, place)

    # Mappings and lists.

    def struct(self, struct: type, value: object, place: Place, base: Any = None) -> Any:
        """Read a struct's fields, over those of `base` if there is one."""
        before = len(self.faults)
        given = self.fields(value, place, fields_of(struct))
        if not isinstance(value, Mapping | None):
            return BAD
        built = self.build(struct, given, place, base)
        return built if len(self.faults) == before else BAD

    def _node(self, kind: inspect.UnionType, value: object, place: Place) -> Any:
        """Read `{hurt: {dice: 2d6}}`, `hurt: 2d6 fire` or `prevent`; or `{node: hurt, dice: 2d6}`, as it is stored."""
        nodes = {str(each.tag): each.cls for each in kind.types if isinstance(each, inspect.StructType)}
        given = dict(self.entries({value: None} if isinstance(value, str) else value, place))
        if named := given.pop("node", None):
            name, body = quoted(named.value), Given({key: item.value for key, item in given.items()}, place)
        elif len(given) == 1:
            ((name, body),) = given.items()
        else:
            return self.fault(
                place,
                Phrase(
                    "A node is one of these words with its fields, as in “hurt: 2d6 fire”: {names}.",
                    names=", ".join(nodes),
                ),
            )
        if (tag := self.word(name, tuple(nodes), body.place)) is BAD:
            return BAD
        return self.struct(nodes[tag], spelled_out(tag, body.value), body.place)

    def build(self, struct: type, given: Mapping[str, Given], place: Place, base: Any = None) -> Any:
        fields, values = fields_of(struct), {}
        for name in sorted(given, key=lambda name: name != "actor"):
            value, at = given[name]
            if value is not None or fields[name].required or _is_number(fields[name].type):
                values[name] = self.read(fields[name].type, value, at)
            elif base is not None and name not in _required(struct):
                values[name] = _default(fields[name])
            if name == "actor":
                self._actor = values[name]
        absent = [name for name in _required(struct) if name not in values and base is None]
        for name in absent:
            self.fault(place, missing(name, _words(fields[name].type)))
        if absent or any(value is BAD for value in values.values()):
            return BAD

        built = struct(**values) if base is None else structs.replace(base, **values)
        wrong = [self.fault(given[name].place if name in given else place, why) for name, why in contradictions(built)]
        return BAD if wrong else built

    def fields(self, value: object, place: Place, names: Collection[str]) -> dict[str, Given]:
        """Return a mapping's entries under the `names` that its keys spell."""
        given: dict[str, Given] = {}
        for key, item in self.entries(value, place):
            name = key if key in names else find_word(key, tuple(names))
            if name is None:
                self.fault(item.place, unknown_key(key, names))
            elif self.is_new(name, given, key, value, item.place):
                given[name] = item
        return given

    def entries(self, value: object, place: Place) -> Iterator[tuple[str, Given]]:
        """Yield a mapping's keys as text, those from a merge key last."""
        if value is None or not self._fits(value, Mapping, place):
            return
        assert isinstance(value, Mapping)
        if not isinstance(value, Block):
            for key, item in value.items():
                text = key if isinstance(key, str) else quoted(key)
                yield text, Given(item, place.at(key_for(text, item)))
            return
        for key, line in value.repeats:
            self.fault(place.at(key, line), repeated(key))
        for key in sorted(value, key=value.merged.__contains__) if value.merged else value:
            yield key, Given(value[key], place.at(key, value.lines[key]))

    def is_new(self, name: object, seen: Collection[object], key: str, mapping: object, place: Place) -> bool:
        """Two spellings of one key are a fault, unless the second was merged in and so gives way."""
        if name in seen and not (isinstance(mapping, Block) and key in (mapping.merged or ())):
            self.fault(place, repeated(key))
        return name not in seen

    def items(self, value: object, place: Place, limit: int = MAX_ITEMS) -> list[Given]:
        """Return a list's items. One value stands for a list of one."""
        if not isinstance(value, list | tuple):
            return [] if value is None else [Given(value, place)]
        if not self._fits(value, list | tuple, place, limit):
            return []
        lines = value.lines if isinstance(value, Items) else [0] * len(value)
        return [Given(item, place.at(index, lines[index])) for index, item in enumerate(value)]

    def _fits(self, value: Any, shape: Any, place: Place, limit: int = MAX_ITEMS) -> bool:
        if not isinstance(value, shape):
            self.fault(place, Phrase("Keys with their values should stand here, as in “key: value”."))
        elif len(value) > limit:
            self.fault(place, Phrase("There are more than {limit} entries here, which is the limit.", limit=limit))
        else:
            return True
        return False

    def _dict(self, kind: inspect.DictType, value: object, place: Place) -> Any:
        before = len(self.faults)
        result: dict[Any, Any] = {}
        for key, item in self.entries(value, place):
            name = self.read(kind.key_type, key, item.place)
            if name is not BAD and self.is_new(name, result, key, value, item.place):
                self._actor = name  # If it is a creature's id, a declaration follows.
                result[name] = self.read(kind.value_type, *item)
        return result if len(self.faults) == before else BAD

    def _list(self, kind: inspect.Type, value: object, place: Place) -> Any:
        if isinstance(value, str) and isinstance(kind, inspect.LiteralType | inspect.IntType):
            value = value.split(",") if "," in value else value.strip() or None
        limit = MAX_SQUARES if isinstance(kind, inspect.TupleType) else MAX_ITEMS
        result = tuple(self.read(kind, *item) for item in self.items(value, place, limit))
        return BAD if any(item is BAD for item in result) else result

    def _range(self, kind: inspect.Type, value: object, place: Place) -> Any:
        """Read `[80, 320]`, `80/320`, or one distance for both."""
        ends = self._list(kind, value.split("/") if isinstance(value, str) else value, place)
        if ends is not BAD and not (1 <= len(ends) <= 2 and ends[0] <= ends[-1]):
            return self.fault(place, Phrase("A range is the normal distance and then the long one: [80, 320]."))
        return BAD if ends is BAD else (ends[0], ends[-1])

    def _square(self, kind: inspect.Type, value: object, place: Place) -> Any:
        square = self._list(kind, value.split(",") if isinstance(value, str) else value, place)
        if square is not BAD and len(square) != 2:
            return self.fault(place, Phrase("A square is its x and then its y: [3, 5]."))
        return square

    # Single values.

    def _scalar(self, kind: inspect.Type, value: str | float, place: Place) -> Any:
        reads = None
        if isinstance(kind, inspect.Metadata):
            reads = (kind.extra or {}).get("reads")
            kind = kind.type
        text = value.strip() if isinstance(value, str) else quoted(value)
        match kind:
            case inspect.IntType():
                return self._number(kind, reads, value, place)
            case inspect.BoolType():
                truth = scalars.truth(value)
                wrong = Phrase("“{value}” is neither true nor false.", value=quoted(value))
                return self.fault(place, wrong) if truth is None else truth
            case inspect.LiteralType():
                return self.word(text, tuple(map(str, kind.values)), place)
            case inspect.StrType() if reads == "creature":
                return self.creature(text, place)
            case inspect.StrType() if reads == "action":
                return self.action(self._actor, text, place)
            case inspect.StrType() if reads == "feature":
                return find_word(text, get_args(Circumstance)) or self.action(self._actor, text, place)
            case inspect.StrType() if reads == "monster":
                return self.monster(text, place)
            case inspect.StrType() if kind.pattern and not re.fullmatch(kind.pattern, text):
                wrong = Phrase(
                    "“{value}” is no challenge rating. Write 0, 1/8, 1/4, 1/2 or a whole number.", value=quoted(text)
                )
                return self.fault(place, wrong)
            case inspect.StrType():
                return self._text(kind, text, place)
            case inspect.CustomType():
                return self._dice(value, place)
        raise NotImplementedError(kind)

    def word(self, text: str, words: tuple[str, ...], place: Place) -> Any:
        if word := find_word(text, words):
            return word
        return self.fault(place, suggesting(Phrase("“{value}” is not known here.", value=quoted(text)), text, words))

    def monster(self, text: str, place: Place) -> Any:
        """Its actions may be declared from here on, and its copies named, as it is become or summoned."""
        from hitcells.content.bestiary import UnknownMonster, find_monster  # Slow to load.

        monster = text if text in bestiary.kinds() else find_monster(text)
        if monster is None:
            return self.fault(place, UnknownMonster(quoted(text)).phrase)
        self.roster.foresee(monster, bestiary.sheet(monster))
        return monster

    def creature(self, text: str, place: Place) -> Any:
        if found := self.roster.find(text) or self.roster.find_summoned(text):
            return found
        fault = Phrase("There is no creature “{name}”.", name=quoted(text))
        return self.fault(place, suggesting(fault, text, self.roster.sheets))

    def action(self, creature: str | None, text: str, place: Place) -> Any:
        sheet = self.roster.sheets.get(creature or "")
        if sheet is None:
            return text  # The creature is at fault already.
        if found := self.roster.find_action(creature or "", text):
            self.roster.foresee_unnamed(sheet.actions.get(found))
            return found
        fault = Phrase("“{creature}” has no action “{name}”.", creature=creature, name=quoted(text))
        return self.fault(place, suggesting(fault, text, [*sheet.actions, *sheet.powers]))

    def _number(self, kind: inspect.IntType, reads: str | None, value: str | float, place: Place) -> Any:
        shown = quoted(value)
        if reads == "duration":
            number = scalars.seconds(value)
            wrong = Phrase("“{value}” is no length of time. Write 90s, 30m, 5h, 1d or 1h 30m.", value=shown)
        elif reads == "die":
            number = scalars.die_size(value)
            wrong = Phrase("“{value}” is no die. Write 10, d10 or к10.", value=shown)
        elif reads == "recharge":
            number = scalars.lowest_face(value)
            wrong = Phrase("“{value}” is no recharge. Write 6, 5-6 or 4-6.", value=shown)
        else:
            number = scalars.whole_number(value)
            wrong = Phrase("“{value}” is not a whole number.", value=shown)
        if number is None:
            return self.fault(place, wrong)

        low, high = -(10**9) if kind.ge is None else kind.ge, 10**9 if kind.le is None else kind.le
        if not low <= number <= high:
            most = f"{high // DAY}d" if reads == "duration" else high
            return self.fault(place, Phrase("{value} is not from {low} to {high}.", value=shown, low=low, high=most))
        if kind.multiple_of and number % kind.multiple_of:
            return self.fault(place, Phrase("{value} is not a multiple of {step}.", value=shown, step=kind.multiple_of))
        return number

    def _text(self, kind: inspect.StrType, text: str, place: Place) -> Any:
        if kind.max_length and len(text) > kind.max_length:
            return self.fault(place, too_long(kind.max_length))
        return _SURROGATE.sub("\ufffd", text)  # Half an emoji could be neither stored nor printed.

    def _dice(self, value: str | float, place: Place) -> Any:
        number = scalars.whole_number(value)
        text = value if isinstance(value, str) and number is None else quoted(value if number is None else number)
        if len(text) > _LONGEST_DICE:
            return self.fault(place, too_long(_LONGEST_DICE))
        try:
            dice = parse_dice(text)
        except DiceError as error:
            return self.fault(place, explain_dice_error(error))
        self.weigh(len(dice.sides), place)
        return dice


def _not_none(kind: inspect.UnionType) -> inspect.Type:
    return next(each for each in kind.types if not isinstance(each, inspect.NoneType))


def _is_number(kind: inspect.Type) -> bool:
    """A number left blank was forgotten, and its default would be a guess."""
    return isinstance(kind.type if isinstance(kind, inspect.Metadata) else kind, inspect.IntType)


def _default(field: inspect.Field) -> Any:
    return field.default_factory() if callable(field.default_factory) else field.default


def _words(kind: inspect.Type) -> list[str]:
    return [*map(str, kind.values)] if isinstance(kind, inspect.LiteralType) else []


def unknown_key(key: str, names: Collection[str]) -> Phrase:
    fault = Phrase("The key “{key}” is not known here.", key=quoted(key))
    if ":" in key:
        return Phrase("{fault} Put a space after the colon.", fault=fault)
    return suggesting(fault, key, names)
