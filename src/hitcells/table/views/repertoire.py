"""What a picker asks for when it needs it, being too long to send with every view."""

from fractions import Fraction
from functools import cache

from msgspec import Struct

from hitcells.engine import queries
from hitcells.engine.model import bestiary
from hitcells.engine.model.creature import Creature
from hitcells.engine.model.played import BASIC
from hitcells.engine.queries import Scene, choices
from hitcells.table.problems import NotFound
from hitcells.table.views.wording import form_name
from hitcells.text import nodes
from hitcells.text.language import Joined, Language, Phrase
from hitcells.text.names import Names
from hitcells.text.nodes.words import MOVES, word
from hitcells.text.search import search_words


class Handle(Struct, frozen=True):
    """What an action is found by."""

    words: str  # Its names in both languages, in lower case.
    pool: str | None  # The `id` of the pool that it spends.


class Repertoire(Struct, frozen=True):
    actions: dict[str, Handle]


class FormOption(Struct, frozen=True):
    """A monster to name as a declaration's `form`."""

    id: str
    name: str
    words: str
    challenge: str
    most: int  # For its `count`.
    summary: str


class FormOptions(Struct, frozen=True):
    forms: list[FormOption]  # The strongest first.


def repertoire(creature: Creature) -> Repertoire:
    names, played = Names({creature.id: creature.sheet}), creature.sheet.played
    found = {}
    for key, activity in played.actions.items():
        pool = queries.counted_as(creature, activity.price.of or key)
        if not key.startswith(BASIC):
            found[key] = Handle(search_words(names.action(creature.id, key)), pool if pool in played.supplies else None)
    return Repertoire(found)


def form_options(scene: Scene, creature: Creature, use: str, slot: int | None, language: Language) -> FormOptions:
    """They are the book's monsters, and go by no target, so they tell a player no secret."""
    activity = creature.sheet.played.actions.get(use)
    if activity is None:
        raise NotFound(Phrase("“{value}” is not known here.", value=use[:200]))
    found = [
        FormOption(
            id=key,
            name=form_name(key).say(language),
            words=search_words(form_name(key)),
            challenge=str(bestiary.kinds()[key].challenge),
            most=most,
            summary=_summary(key, language),
        )
        for key, most in choices.forms_on_offer(scene, creature, activity, slot).items()
    ]
    return FormOptions(sorted(found, key=lambda form: (-Fraction(form.challenge), form.name)))


@cache
def _summary(monster: str, language: Language) -> str:
    sheet = bestiary.sheet(monster)
    names = Names({monster: sheet})
    attacks = [key for key, each in sheet.played.actions.items() if each.attack and key in sheet.actions]
    numbers = Phrase("AC {ac}, {hp} HP, {feet} ft", ac=sheet.ac, hp=sheet.max_hp, feet=sheet.speed)
    moves = (word(MOVES, way) for way in sorted(bestiary.kinds()[monster].moves) if way in MOVES)
    blows = (Joined((names.action(monster, key), nodes.brief(sheet, key)), " ") for key in attacks[:2])
    return Joined((Joined((numbers, *moves)), *blows), " · ").say(language)
