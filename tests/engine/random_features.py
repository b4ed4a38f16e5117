"""Features made at random from the nodes' own types, as a stranger's file might have them."""

from msgspec import inspect
from msgspec.structs import replace

from hitcells.engine.model.dice import parse_dice
from hitcells.engine.model.features import Do, Feature, Forms, On
from hitcells.engine.model.when import When, Who
from hitcells.scenario.reader import kind_of

DEEPEST = 5
_WORDS = ["axe", "blast", "cure", "odd", "quirk", "prone", "form", "summoned"]
_DICE = ["0", "1", "5", "-3", "1d4", "2d6+1", "-1d4"]
_FORMS = Forms(monsters=("wolf",))


def with_features(random, sheet):
    """The sheet with a power, and with more nodes in each of its actions."""
    rules = [made(random, kind_of(Feature)).rules, [made(random, kind_of(On)) for _ in range(4)]]
    power = Feature(rules=(*rules[0], *rules[1]), uses=random.choice([None, 2]))
    actions = {name: replace(action, do=(made(random, kind_of(Do)),)) for name, action in sheet.actions.items()}
    return replace(sheet, powers={"quirk": power}, actions=actions)


def made(random, kind, depth=0):
    match kind:
        case inspect.Metadata():
            return "1/4" if getattr(kind.type, "pattern", None) else made(random, kind.type, depth)
        case inspect.UnionType():
            return made(
                random, random.choice([each for each in kind.types if not isinstance(each, inspect.NoneType)]), depth
            )
        case inspect.StructType() if kind.cls is Forms:
            return _FORMS
        case inspect.StructType():
            return kind.cls(
                **{f.name: made(random, f.type, depth + 1) for f in kind.fields if _is_given(random, kind, f, depth)}
            )
        case inspect.VarTupleType():
            count = random.randint(kind.min_length or depth < DEEPEST, 2 if depth < DEEPEST else kind.min_length or 0)
            return tuple(made(random, kind.item_type, depth) for _ in range(count))
        case inspect.DictType():
            return {made(random, kind.key_type, depth): made(random, kind.value_type, depth)}
    return _scalar(random, kind)


def _is_given(random, kind, field, depth):
    """Conditions are kept few, or nothing would ever apply."""
    share = (
        0.08
        if kind.cls in (When, Who) or len(kind.fields) > 20
        else 0.7
        if isinstance(field.type, inspect.VarTupleType)
        else 0.3
    )
    return field.required or (depth < DEEPEST and random.random() < share)


def _scalar(random, kind):
    match kind:
        case inspect.LiteralType():
            return random.choice(kind.values)
        case inspect.BoolType():
            return random.random() < 0.5
        case inspect.IntType():
            return random.randint(max(kind.ge or 0, -5), min(kind.le or 12, 12))
        case inspect.StrType():
            return random.choice(_WORDS)
    return parse_dice(random.choice(_DICE))
