"""The rule book, as this campaign plays it."""

from collections.abc import Mapping
from typing import Literal

from fastapi import APIRouter, Response
from msgspec import Struct

from hitcells.engine.model.homebrew import Homebrew
from hitcells.rulesets import PRESETS, Preset, nearest_preset, plain
from hitcells.server.access import Caller, Lang
from hitcells.server.wire import documented, reply
from hitcells.text import nodes, rulebook
from hitcells.text.language import Bilingual, Joined, Language, Phrase
from hitcells.text.lines import remark
from hitcells.text.summary import summary

router = APIRouter()


class PresetView(Struct):
    id: str
    title: str
    text: str
    has_cells: bool


class SettingChoice(Struct):
    value: str | bool
    text: str


class SettingView(Struct):
    key: str
    kind: Literal["part", "switch", "ruling"]
    name: str
    value: str | bool
    choices: list[SettingChoice]
    clause: str
    changed: bool  # From the preset.
    active: bool  # It matters under the other settings.


class NumberView(Struct):
    key: str
    name: str
    value: int | str  # Dice are text.
    usual: int | str  # The text's own.
    clause: str
    active: bool


class ClauseView(Struct):
    id: str
    section: str
    title: str
    source: str  # Which text it comes from.
    text: str  # What that text says. Either this or `ruling` may be empty.
    ruling: str
    active: bool


class TopicView(Struct):
    title: str
    points: list[str]


class RuleBook(Struct):
    preset: Preset  # The nearest.
    presets: list[PresetView]
    settings: list[SettingView]
    clauses: list[ClauseView]
    summary: list[TopicView]  # One sheet for the players.
    numbers: list[NumberView]


def presets(language: Language) -> list[PresetView]:
    entries = rulebook.presets()
    return [
        PresetView(name, entries[name].title.say(language), entries[name].text.say(language), rules.health == "cells")
        for name, rules in PRESETS.items()
    ]


def _house_rules(homebrew: Mapping[str, Homebrew], language: Language) -> list[str]:
    """Those in force: each as its maker has put it, and as the engine plays it."""
    points = []
    for key, own in homebrew.items():
        if own.kind == "house_rule" and not own.off:
            told = (
                remark(Bilingual(own.text), nodes.homebrew_account(key, own))
                if own.text
                else nodes.homebrew_account(key, own)
            )
            points.append(Joined((Bilingual(own.name or key, own.name_ru), told), ": ").say(language))
    return points


@router.get("/api/campaigns/{id}/rules", **documented(RuleBook))
def rule_book(caller: Caller, language: Lang) -> Response:
    rules = caller.campaign.state.rules
    preset, changes = nearest_preset(rules)
    settings = [
        SettingView(
            key=key,
            kind=setting.kind,
            name=setting.title.say(language),
            value=getattr(rules, key),
            choices=[SettingChoice(value, text.say(language)) for value, text in setting.values.items()],
            clause=setting.clause,
            changed=key in changes,
            active=setting.applies(rules),
        )
        for key, setting in rulebook.settings(rules).items()
    ]
    clauses = [
        ClauseView(
            id=clause.id,
            section=clause.section.say(language),
            title=clause.title.say(language),
            source=rulebook.SOURCES[clause.source].say(language),
            text=clause.rule.say(language) if clause.rule else "",
            ruling=clause.ruling.say(language) if clause.ruling else "",
            active=clause.applies(rules),
        )
        for clause in rulebook.clauses(rules).values()
    ]
    topics = [
        TopicView(topic.title.say(language), [point.say(language) for point in topic.points])
        for topic in summary(rules)
    ]
    if house_rules := _house_rules(caller.campaign.state.homebrew, language):
        topics.append(TopicView(Phrase("House rules").say(language), house_rules))
    numbers = [
        NumberView(
            key=key,
            name=number.title.say(language),
            value=plain(getattr(rules, key)),
            usual=plain(getattr(PRESETS[preset], key)),
            clause=number.clause,
            active=rulebook.clauses()[number.clause].applies(rules),
        )
        for key, number in rulebook.numbers().items()
    ]
    return reply(RuleBook(preset, presets(language), settings, clauses, topics, numbers))
