from typing import get_args

from hitcells.engine.model.features import Do, Rule
from hitcells.engine.model.when import Tag
from hitcells.table.making.grammar import grammar
from hitcells.text.nodes import labels


def test_every_node_and_tag_can_be_chosen():
    found = grammar("en")
    assert set(found.nodes["do"]) == {kind.__name__ for kind in get_args(Do)}
    assert set(found.nodes["rule"]) == {kind.__name__ for kind in get_args(Rule)}
    tags = next(field for field in found.shapes["When"].fields if field.key == "tags")
    assert {word.key for word in found.words[tags.value.item.of]} == set(get_args(Tag))


def test_every_node_field_and_value_has_its_words():
    """What has none reads as its key. Give it a line in text/nodes/labels.py or words.py."""
    found = grammar("ru")
    said = {name: shape.label for name, shape in found.shapes.items() if shape.tag}
    said |= {f"{name}.{field.key}": field.label for name, shape in found.shapes.items() for field in shape.fields}
    said |= {f"{words[0].key}…: {word.key}": word.label for words in found.words.values() for word in words}
    assert [place for place, label in said.items() if label.isascii()] == []


def test_no_label_is_left_over():
    shapes = grammar("en").shapes
    paths = {f"{name}.{field.key}" for name, shape in shapes.items() for field in shape.fields}
    named = {*labels.FIELDS, *labels.SILENT, *(f"{name}.{key}" for name, keys in labels.USUAL.items() for key in keys)}
    assert named - paths - {path.partition(".")[2] for path in paths} == set()
