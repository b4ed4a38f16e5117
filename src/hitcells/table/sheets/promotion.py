"""A level gained, in words: what is to be chosen, what changes, and what stays as the GM has set it."""

from collections.abc import Iterator, Mapping, Sequence
from typing import cast

from msgspec import Struct
from msgspec.structs import asdict, replace

from hitcells.content.builds import NUMBERS, TABLES, rebuilt, worked_out
from hitcells.content.classes import CLASSES
from hitcells.content.features import ENTRIES
from hitcells.content.levelling import Decision, level_up, open_decisions
from hitcells.content.spells import spell_level
from hitcells.engine.model.names import Ability, Skill
from hitcells.engine.model.ruleset import RuleSet
from hitcells.engine.model.sheet import Abilities, Build, Sheet
from hitcells.table.sheets import builds
from hitcells.table.sheets.builds import CHOICES, Pickable, class_name, pickable
from hitcells.table.sheets.stat_block import stat_block
from hitcells.text import terms
from hitcells.text.language import Joined, Language, Phrase, Problem
from hitcells.text.measures import signed
from hitcells.text.nodes.words import word

_HIGHEST_SCORE = 50


class NewChoice(Struct, frozen=True):
    """Send the ids that are picked back in `chosen`, under `about`. An ability is named once for each point."""

    about: str
    title: str
    number: int  # Of "spells" it is only the usual number, as some prepare theirs anew each day.
    options: list[Pickable]


class Change(Struct, frozen=True):
    name: str
    before: str | None  # None for what is new.
    after: str | None  # None for what is gone.


class Promotion(Struct, frozen=True):
    title: str  # Such as "Druid 4 → 5".
    class_id: str
    classes: list[Pickable]  # Its own first, with their levels.
    choices: list[NewChoice]
    changes: list[Change]
    kept: list[Change]  # Its overrides: `before` is what the build would give.
    sheet: Sheet  # For the `edit` command.


def promotion(
    sheet: Sheet, class_id: str | None, chosen: Mapping[str, Sequence[str]], rules: RuleSet, language: Language
) -> Promotion:
    old = sheet.build
    if old is None:
        raise Problem(Phrase("This sheet has no class. Give it one in the editor, under “Build”."))
    name = class_id or next(reversed(old.classes))
    if name not in CLASSES:
        raise Problem(Phrase("“{value}” is not known here.", value=name[:200]))
    gain = level_up(old, name)
    build, decisions = gain.build, {each.about: each for each in gain.decisions}
    if "subclass" in decisions:
        with_subclass = _decided(build, decisions["subclass"], chosen.get("subclass", ()))
        decisions |= {each.about: each for each in open_decisions(with_subclass, name)}
    for about, picked in chosen.items():
        if picked:
            build = _decided(build, decisions.get(about, Decision("", about, 0, ())), picked)

    new, usual = rebuilt(sheet, build), worked_out(build)
    by_the_book = replace(new, **{field: getattr(usual, field) for field in (*NUMBERS, *TABLES)})
    before, after = _lines(sheet, rules, language), _lines(new, rules, language)
    level, had = build.classes[name], old.classes.get(name)
    return Promotion(
        title=Joined((class_name(name), f"{had} → {level}" if had else str(level)), " ").say(language),
        class_id=name,
        classes=[
            pickable(key, class_name(key), language, Joined((str(old.classes.get(key, "")),)))
            for key in dict.fromkeys((*old.classes, *CLASSES))
        ],
        choices=[_choice(each, gain.build, name, language) for each in decisions.values()],
        changes=sorted(_changes(before, after), key=lambda change: change.before is not None),
        kept=list(_changes(_lines(by_the_book, rules, language), after)),
        sheet=new,
    )


def _decided(build: Build, decision: Decision, picked: Sequence[str]) -> Build:
    if strays := [each for each in picked if each not in decision.options]:
        raise Problem(Phrase("“{value}” cannot be chosen at this level.", value=strays[0][:200]))
    if len(picked) > decision.number and decision.field != "spells":
        raise Problem(Phrase("{what}: choose {n} at the most.", what=word(CHOICES, decision.about), n=decision.number))
    if decision.field == "abilities":
        scores = {key: min(_HIGHEST_SCORE, n + picked.count(key)) for key, n in asdict(build.abilities).items()}
        return replace(build, abilities=Abilities(**scores))
    return replace(build, **{decision.field: tuple(dict.fromkeys((*getattr(build, decision.field), *picked)))})


def _choice(decision: Decision, build: Build, class_id: str, language: Language) -> NewChoice:
    def option(key: str) -> Pickable:
        match decision.field:
            case "spells":
                return builds.spell_option(key, language)
            case "subclass":
                return builds.subclass_option(class_id, language)
            case "abilities":
                score = Joined((str(getattr(build.abilities, key)),))
                return pickable(key, terms.ABILITIES[cast(Ability, key)], language, score)
            case "expertise":
                return pickable(key, terms.SKILLS[cast(Skill, key)], language)
        return builds.feature_option(ENTRIES[key], language)

    keys = sorted(decision.options, key=spell_level, reverse=True) if decision.field == "spells" else decision.options
    title = word(CHOICES, decision.about).say(language)
    return NewChoice(decision.about, title, decision.number, [option(key) for key in keys])


_Lines = dict[str, tuple[str, str]]


def _lines(sheet: Sheet, rules: RuleSet, language: Language) -> _Lines:
    """Its stat block, so that a change is told as the sheet itself would tell it."""
    block = stat_block(sheet, rules, language)
    lines = {each.heading: (each.heading, each.text) for each in block.vitals}
    for each in block.abilities:
        told = Phrase("{score}, save {bonus}", score=each.score, bonus=signed(each.save))
        lines[f"ability/{each.ability}"] = terms.ABILITIES[each.ability].say(language), told.say(language)
    lines |= {each.heading: (each.heading, each.text) for each in block.facts}
    lines |= {f"power/{it.id}": (it.heading, _both(it.limits, it.account)) for it in block.traits if it.id}
    actions = (action for group in block.groups for action in group.actions)
    return lines | {f"action/{it.id}": (it.name, _both(it.limits, it.summary)) for it in actions}


def _both(limits: str, told: str) -> str:
    return "; ".join(filter(None, (limits, told)))


def _changes(before: _Lines, after: _Lines) -> Iterator[Change]:
    for key, (name, _) in (before | after).items():
        old, new = (lines[key][1] if key in lines else None for lines in (before, after))
        if old != new:
            yield Change(name, old, new)
