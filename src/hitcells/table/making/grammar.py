"""The nodes' own types, with their words. The client draws its forms from this, and so knows no node by name."""

from collections.abc import Mapping
from functools import cache
from typing import Any, Literal

from msgspec import NODEFAULT, Struct, inspect

from hitcells.engine.model.features import Do, Rule
from hitcells.engine.model.homebrew import Homebrew
from hitcells.text import terms
from hitcells.text.language import Joined, Language, Phrase
from hitcells.text.nodes import labels
from hitcells.text.nodes import words as w

Form = Literal["word", "text", "prose", "number", "dice", "duration", "flag", "range", "part", "node", "list", "map"]

_LONGEST_LINE = 200
_PLAIN: dict[type, Form] = {inspect.TupleType: "range", inspect.BoolType: "flag", inspect.CustomType: "dice"}

_ROLLS: dict[str, Phrase] = {**w.QUANTITIES, "perception": terms.SKILLS["perception"]} | {
    f"{key}_{roll}": Joined((w.QUANTITIES[roll], ability), ": ")
    for roll in ("check", "save")
    for key, ability in terms.ABILITIES.items()
}
# One key has different words in different places. A set of values takes the first table that knows the most of them.
_TABLES: tuple[Mapping[Any, Phrase], ...] = (
    w.QUANTITIES, _ROLLS, w.COSTS, w.TAGS, w.STANDINGS, w.MOMENTS, w.UNTILS, w.SWAYS, w.WAYS_TO_ADD, w.DEFENCES,
    w.FORBIDDEN, w.FATES, w.PUSHES, w.MOVES, w.SHARES, w.RECEIVERS, w.IN_AURAS, w.SIZES, w.TYPES, terms.INJURIES,
    terms.BASIC_ACTIONS, labels.VALUES,
)  # fmt: skip
_GROUPS: tuple[tuple[Mapping[Any, Phrase], Phrase], ...] = (
    (terms.ABILITIES, w.Words("Abilities", "Характеристики")),
    (terms.DAMAGE_TYPES, w.Words("Damage types", "Виды урона")),
    (terms.CONDITIONS, w.Words("Conditions", "Состояния")),
    (terms.SKILLS, w.Words("Skills", "Навыки")),
)


class FormWord(Struct):
    key: str
    label: str
    group: str  # Its heading in a long list, if it has one.


class FormValue(Struct, omit_defaults=True):
    form: Form
    of: str = ""  # The key in `words` of a word, in `shapes` of a part, and in `nodes` of a node.
    low: int | None = None
    high: int | None = None
    key: "FormValue | None" = None  # Of a map.
    item: "FormValue | None" = None  # Of a list or a map.


class FormField(Struct):
    key: str
    label: str
    value: FormValue
    required: bool
    usual: bool  # It is shown even while it is empty.
    silent: bool  # Its label is for screen readers and the menu alone.
    default: str | int | None  # What holds while it is left out.


class FormShape(Struct):
    tag: str | None  # A node's `node`.
    label: str
    lead: str  # The first words of its sentence.
    fields: list[FormField]


class Grammar(Struct):
    shapes: dict[str, FormShape]
    nodes: dict[str, list[str]]  # "do" and "rule" → their shapes, in the order of the menu.
    words: dict[str, list[FormWord]]


@cache
def grammar(language: Language) -> Grammar:
    builder = _Builder(language)
    for root in inspect.multi_type_info([Homebrew, Do, Rule]):
        builder.value(root)
    return builder.grammar


class _Builder:
    def __init__(self, language: Language) -> None:
        self.language = language
        self.grammar = Grammar({}, {}, {})
        self._lists: dict[tuple[str, ...], str] = {}

    def value(self, kind: inspect.Type) -> FormValue:
        match kind:
            case inspect.Metadata() if (kind.extra or {}).get("reads") == "duration":
                return FormValue("duration")
            case inspect.Metadata():
                return self.value(kind.type)
            case inspect.UnionType():
                kinds = [each for each in kind.types if not isinstance(each, inspect.NoneType)]
                return self.value(kinds[0]) if len(kinds) == 1 else FormValue("node", self._nodes(kinds))
            case inspect.StructType():
                return FormValue("part", self._shape(kind))
            case inspect.LiteralType():
                return FormValue("word", self._words(tuple(map(str, kind.values))))
            case inspect.VarTupleType():
                return FormValue("list", item=self.value(kind.item_type))
            case inspect.DictType():
                return FormValue("map", key=self.value(kind.key_type), item=self.value(kind.value_type))
            case inspect.IntType():
                return FormValue("number", low=kind.ge, high=kind.le)
            case inspect.StrType():
                return FormValue("prose" if (kind.max_length or 0) > _LONGEST_LINE else "text")
        return FormValue(_PLAIN[type(kind)])

    def _nodes(self, kinds: list[Any]) -> str:
        name = "rule" if issubclass(kinds[0].cls, Rule) else "do"
        menu = {tag: place for place, tag in enumerate(labels.NODES)}
        self.grammar.nodes[name] = [*map(self._shape, sorted(kinds, key=lambda kind: menu.get(kind.tag, len(menu))))]
        return name

    def _shape(self, kind: inspect.StructType) -> str:
        name: str = kind.cls.__name__
        if name not in self.grammar.shapes:
            tag = None if kind.tag is None else str(kind.tag)
            label, lead = (
                w.word(each, tag or "").say(self.language) for each in (labels.NODES, labels.NODES | labels.LEADS)
            )
            shape = self.grammar.shapes[name] = FormShape(tag, label, lead, [])  # First, since shapes hold each other.
            fields = [self._field(name, field) for field in kind.fields]
            shape.fields = sorted(fields, key=lambda field: (not field.silent, not (field.required or field.usual)))
        return name

    def _field(self, shape: str, field: inspect.Field) -> FormField:
        path, default = f"{shape}.{field.name}", field.default
        return FormField(
            key=field.name,
            label=(labels.FIELDS.get(path) or w.word(labels.FIELDS, field.name)).say(self.language),
            value=self.value(field.type),
            required=field.required,
            usual=field.name in labels.USUAL.get(shape, ()),
            silent=path in labels.SILENT,
            default=default if default is not NODEFAULT and type(default) in (str, int) and default != "" else None,
        )

    def _words(self, keys: tuple[str, ...]) -> str:
        if keys not in self._lists:
            name = self._lists[keys] = str(len(self._lists))
            best = max(_TABLES, key=lambda table: sum(key in table for key in keys))
            known = {**labels.VALUES, **best}
            order = {key: place for place, key in enumerate([*best, *labels.VALUES])}
            self.grammar.words[name] = [
                FormWord(key, w.word(known, key).say(self.language), self._group(key))
                for key in sorted(keys, key=lambda key: order.get(key, len(order)))
            ]
        return self._lists[keys]

    def _group(self, key: str) -> str:
        return next((heading.say(self.language) for table, heading in _GROUPS if key in table), "")
