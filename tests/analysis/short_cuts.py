"""A small program that takes the compiled twin's short cuts, and the ways round them. It is compiled as the twin is."""

import gc
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from math import floor
from random import Random
from typing import Final


class Node:
    def __init__(self, name: str, below: "Node | None" = None) -> None:
        self.name = name
        self.below = below
        self.around: list[object] = []
        self.label = spelled(5)
        self.first_name: Final = name


def spelled(number: int) -> str:
    """Equal to the last that was asked for, and never the same object."""
    return f"name {number}"


def keys_of(kind: int, count: int) -> list[object]:
    if kind == 0:
        return [spelled(each) for each in range(count)]
    if kind == 1:
        return [(spelled(each), each * 1024, (None, each / 2)) for each in range(count)]
    return [each * 4096 - 1 if each % 2 else frozenset([each]) for each in range(count)]


def tables() -> Iterator[object]:
    nodes = [Node("a") for _ in range(40)]
    for count in (0, 1, 5, 6, 80, 90, 300, 22_000):
        for kind in range(3):
            table = {key: place for place, key in enumerate(keys_of(kind, count))}
            members = set(table)
            for key in keys_of(kind, count)[::3]:
                del table[key]
                members.remove(key)
            asked = [*list(table)[:99], *keys_of(kind, count + 2)[-99:], *keys_of(2 - kind, 3), nodes[0]]
            yield [(table.get(key), key in table, key in members, key in table and table[key]) for key in asked]
            yield [place for _, place in table.items()] == [table[key] for key in table] == [+x for x in table.values()]
    by_address: dict[object, int] = {each: place for place, each in enumerate([*nodes, int, str])}
    yield [by_address[each] for each in nodes], by_address[str], float in by_address, nodes[7] in set(by_address)
    counter: dict[str, int] = Counter("aab")
    yield counter["a"], counter["z"], [name * number for name, number in counter.items()]


def sets() -> Iterator[object]:
    names = ["a", "b", "c", spelled(1), spelled(1)]
    dice = Random(1)
    known: list[frozenset[str]] = [frozenset()]
    for _ in range(3000):
        one, other, some = dice.choice(known), dice.choice(known), tuple(dice.sample(names, dice.randrange(3)))
        made = [one | other, one - other, one & other, one.union(some), frozenset(some)]
        yield [sorted(each) for each in made], one.isdisjoint(other), one.isdisjoint(some)
        known = [*known[-20:], dice.choice(made)]


def total(numbers: Iterable[int]) -> int:
    return sum(each for each in numbers)


def sequences() -> Iterator[object]:
    for _ in range(2):
        row: tuple[int, ...] = ()
        items: list[int] = []
        for number in range(-8, 270, 3):
            row += (number,)
            items += row[-2:]
            yield row + row[:0], items.pop(), (*items, 0), list(row), total(row), total(items), total({number})
            yield hash(row), 256 in row, row == tuple(items), {row: number}.get((*row,)), floor(number / 7)
        items += items
        yield list(items)
        items.clear()
        yield items
        gc.collect()


def orders() -> Iterator[object]:
    dice = Random(2)
    for count in (1, 2, 7, 24, 25):
        numbers = [dice.choice((-3, 0, 0, 5, 300, 1 << 70)) for _ in range(count)]
        pairs = list(enumerate(numbers))
        yield min(numbers), max(tuple(numbers)), sorted(numbers), sorted(pairs, key=lambda pair: (pair[1], ""))
        yield min(pairs, key=lambda pair: pair[1] / 2), max(pairs, default=None, key=lambda pair: pair[1])
        yield sorted(pairs, reverse=True, key=lambda pair: pair[1]), min(numbers[1:], default=None)
        pairs.sort(key=lambda _: dice.random())
        yield pairs


def behead(node: Node) -> None:
    node.name, node.below = spelled(2), None
    for number in range(9):
        Node(spelled(number))  # It would take the place of whatever has been freed.


def borrowed(anyhow: Callable[[Node], None]) -> Iterable[object]:
    """What has been read outlives the field that it was read from."""
    first, second, third = (Node(spelled(0), Node(spelled(1), Node("last"))) for _ in range(3))
    name, below = first.name, first.below
    behead(first)
    other = second.below
    anyhow(second)
    if not (below and other and third.below):
        return ()
    deep = third.below.name
    third = Node(spelled(3))
    behead(third)
    return name, below.name, other.name, deep, name == "name 0", name == spelled(0), name == deep


def assigned_by_name(field: str) -> Iterable[object]:
    node = Node("a")
    label = node.label
    setattr(node, field, spelled(6))
    return [spelled(7), spelled(8), label]


def short_circuited(nodes: Sequence[Node]) -> str:
    """The node is fetched on only one of the ways to the end of the expression."""
    return "named" if len(nodes) == 1 and nodes[0].first_name != "" else "not so"


def borrowings() -> Iterator[object]:
    yield from borrowed(behead)
    yield from assigned_by_name("label")
    yield [short_circuited(nodes) for nodes in ([], [Node("a")], [Node("")], [])]


def errors() -> Iterator[object]:
    table: dict[object, int] = {"a": 1, "b": 2}
    faults: list[Callable[[], object]] = [
        lambda: table["c"],
        lambda: table.get(([],)),
        lambda: [] in table,
        lambda: sorted(["a", "c"], key=lambda name: table[name]),
        lambda: max(["a", "c"], key=lambda name: table[name]),
        lambda: [table.pop(key) for key in table],
        lambda: list(table)[:0].pop(),
    ]
    for fault in faults:
        try:
            yield fault()
        except (LookupError, TypeError, RuntimeError) as error:
            yield type(error)


def everything() -> list[object]:
    return [*tables(), *sets(), *sequences(), *orders(), *borrowings(), *errors()]


def tie_knots(count: int) -> None:
    for _ in range(count):
        node = Node("a")
        node.around = [(node, node.around), [node]]
