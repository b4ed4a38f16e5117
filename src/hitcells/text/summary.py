"""The players' summary of a rule set, short enough for one printed sheet."""

from typing import NamedTuple

from hitcells.engine.model.ruleset import RuleSet
from hitcells.text import rulebook
from hitcells.text.language import Phrase


class Topic(NamedTuple):
    title: Phrase
    points: list[Phrase]


def summary(rules: RuleSet) -> list[Topic]:
    """Return the points that are in force under `rules`, each topic followed by how its rulings are set."""
    settings = rulebook.settings(rules)
    topics = []
    for topic in rulebook.read_book("summary", rules)["topic"]:
        if not rulebook.holds(topic.get("needs", {}), rules):
            continue
        points = [point["text"] for point in topic["point"] if rulebook.holds(point.get("needs", {}), rules)]
        points += [
            settings[key].values[getattr(rules, key)] for key in topic.get("keys", ()) if settings[key].applies(rules)
        ]
        topics.append(Topic(topic["title"], points))
    return topics
