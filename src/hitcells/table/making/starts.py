"""Finding a template or an entry of the SRD, and copying it as a feature of one's own."""

from collections.abc import Iterator
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import asdict, replace

from hitcells.content import features, spells, weapons
from hitcells.content.outfit import outfit
from hitcells.content.templates import BLANKS, TEMPLATES
from hitcells.content.traits import bind
from hitcells.content.traits.catalogue import TRAITS
from hitcells.engine.model.effects import USUAL_DC
from hitcells.engine.model.features import Contest, Dispel, Feature
from hitcells.engine.model.homebrew import THIS, Homebrew, changed, renamed
from hitcells.engine.model.names import Part
from hitcells.engine.model.sheet import Abilities, Action, OnHit, Sheet
from hitcells.table.finding.catalogue import closeness
from hitcells.table.finding.gear import printed_traits
from hitcells.table.problems import NotFound
from hitcells.text import nodes
from hitcells.text.language import Bilingual, Language, Phrase

StartBook = Literal["blanks", "templates", "features", "spells", "weapons", "traits"]

_CASTERS_DC = 999  # Stands for the caster's, to be found again wherever a spell has put it.
_ABLE = Abilities(str=16, dex=16, con=16, int=16, wis=16, cha=16)


class Start(Struct, frozen=True):
    book: StartBook
    id: str
    name: str
    detail: str


def find_starts(text: str, language: Language) -> list[Start]:
    """The templates, and once something is typed the SRD too. The best match first."""
    entries = [*_templates(), *(_books() if text.strip() else ())]
    ranked = [
        (rank, Start(book, key, Bilingual(*names).say(language), detail.say(language)))
        for book, key, names, detail in entries
        if (rank := closeness(text, *names)) is not None
    ]
    return [start for _, start in sorted(ranked, key=lambda pair: pair[0])]


def _templates() -> Iterator[tuple[StartBook, str, tuple[str, str], Phrase]]:
    for key, own in TEMPLATES.items():
        yield "templates", key, (own.name, own.name_ru), nodes.homebrew_account(key, own)


def _books() -> Iterator[tuple[StartBook, str, tuple[str, str], Phrase]]:
    for key in features.feature_ids():
        yield "features", key, features.feature_names(key), Phrase("class feature")
    for key in spells.spell_ids():
        level = spells.spell_level(key)
        yield "spells", key, spells.spell_names(key), Phrase("level {n} spell", n=level) if level else Phrase("cantrip")
    for key in weapons.weapon_ids():
        yield "weapons", key, weapons.weapon_names(key), Phrase("weapon")
    for key, trait in TRAITS.items():
        yield "traits", key, (trait.names[0], trait.names_ru[0]), Phrase("monster's trait")


def start_from(book: StartBook, key: str, language: Language) -> Homebrew:
    """It has one name, in its maker's language, so that renaming it shows in both."""
    if book == "blanks" and key in BLANKS:
        return BLANKS[key]
    for each, other, names, _ in (*_templates(), *_books()):
        if (each, other) == (book, key):
            name = Bilingual(*names)
            if book == "templates":
                return replace(TEMPLATES[key], name=name.say(language), name_ru="")
            copy = {"features": _feature, "spells": _spell, "weapons": _weapon, "traits": _trait}[book](key)
            return replace(copy, name=Phrase("{name}, my own", name=name).say(language), name_ru="")
    raise NotFound(Phrase("“{value}” is not known here.", value=key[:200]))


def _copy(key: str, actions: dict[str, Action], powers: dict[str, Feature], **fields: Any) -> Homebrew:
    """`key` is the main one among these. A power supersedes an action of its id."""
    others = {name: action for name, action in actions.items() if name != key and name not in powers}
    fields |= {"actions": others, "powers": {name: power for name, power in powers.items() if name != key}}
    if key in powers:
        return renamed(Homebrew(**asdict(powers[key]), **fields), key, THIS)
    action = replace(actions[key], name="", name_ru="", text="")
    return renamed(Homebrew(text=actions[key].text, action=action, **fields), key, THIS)


def _spell(key: str) -> Homebrew:
    """As one with no bonuses casts it. What a better caster would change in it is marked to follow its holder."""

    def cast(level: int = 1, modifier: int = 0) -> dict[str, Action]:
        return changed(spells.spell_actions(key, spells.Caster(level, modifier, _CASTERS_DC, 0)), unstated)

    def unstated(part: Part) -> dict[str, Any]:
        match part:
            case Dispel(ability="int") | Contest(skill="int"):  # The caster's own check.
                return {"bonus": None}
        usual = USUAL_DC if isinstance(part, Action | OnHit) else None
        return {"dc": usual} if getattr(part, "dc", None) == _CASTERS_DC else {}

    def differs(other: dict[str, Action], *fields: str) -> bool:
        return any(getattr(plain[name], field) != getattr(other[name], field) for name in plain for field in fields)

    plain, gifted, seasoned = cast(), cast(modifier=1), cast(level=5)
    return _copy(
        key,
        plain,
        {},
        kind="spell",
        adds_modifier=differs(gifted, "damage", "heal"),
        modifier_in_nodes=differs(gifted, "do", "otherwise", "effects"),
        grows=differs(seasoned, "damage"),
        more_attacks=differs(seasoned, "count"),
    )


def _weapon(key: str) -> Homebrew:
    ways = weapons.wield(key, Sheet(), proficient=False)
    return _copy(key, {name: replace(way, ability=None) for name, way in ways.items()}, {}, kind="weapon")


def _feature(key: str) -> Homebrew:
    """With the numbers of the level that gives it, and of scores of 16."""
    level = features.ENTRIES[key].level
    before = outfit(Sheet(level=max(1, level), abilities=_ABLE), weapons=["longsword"])
    after = features.add_features(before, {key: before.level})
    actions = {name: action for name, action in after.actions.items() if name not in before.actions}
    return _honest(_copy(key, actions, after.powers, fixed=True))


def _trait(key: str) -> Homebrew:
    """With the numbers of the first monster that has it."""
    name = TRAITS[key].names[0]
    heading, text = printed_traits().get(key, (name, ""))
    sheet = bind(Sheet(traits={heading: text}))
    powers = sheet.played.powers
    main = next(iter((*powers, *sheet.actions)), None)
    if main is None:
        return Homebrew(text=text, manual=True)
    own = _copy(main, sheet.actions, powers, fixed=True)
    return _honest(replace(own, text=own.text or text))


def _honest(own: Homebrew) -> Homebrew:
    """What works through other numbers of a sheet has no nodes to copy, and its copy is only text."""
    runs = own.rules or own.action or own.actions or own.uses is not None or own.flavour
    return own if runs else replace(own, manual=True)
