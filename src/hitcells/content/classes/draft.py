"""A sheet in the making, and the entries of the book that add to it."""

import re
from collections.abc import Callable, Iterable, Mapping
from typing import Any, Literal, NamedTuple

from msgspec.structs import replace

from hitcells.content.spells import Caster, spell_actions
from hitcells.engine.model import features as f
from hitcells.engine.model.names import BASE_DC, Ability, Period
from hitcells.engine.model.sheet import Action, Sheet, modifier, proficiency_bonus
from hitcells.engine.model.when import Tag

# Features are added in this order, so that each finds the actions that it changes or copies.
Stage = Literal["grants", "changes", "copies"]


class Draft:
    """`level` is that of the class whose feature is being added; the sheet has the whole level."""

    def __init__(self, sheet: Sheet, features: Iterable[str] = ()) -> None:
        self.sheet = sheet
        self.level = sheet.level
        self.features = frozenset(features)
        self.actions = dict(sheet.actions)
        self.powers = dict(sheet.powers)

    def done(self) -> Sheet:
        return replace(self.sheet, actions=self.actions, powers=self.powers)

    @property
    def proficiency(self) -> int:
        return proficiency_bonus(self.sheet.level)

    @property
    def armoured(self) -> bool:
        return any(worn != "shield" for worn in self.sheet.wears)

    def modifier(self, ability: Ability) -> int:
        return modifier(self.sheet, ability)

    def dc(self, ability: Ability) -> int:
        return BASE_DC + self.proficiency + self.modifier(ability)

    def steps(self, *levels: int) -> int:
        """How many of these levels it has reached, for what grows at them."""
        return sum(self.level >= level for level in levels)

    def change(self, **fields: Any) -> None:
        self.sheet = replace(self.sheet, **fields)

    def having(self, *tags: Tag) -> dict[str, Action]:
        return {key: action for key, action in self.actions.items() if set(tags) <= set(action.tags)}

    def weapons(self, kind: Literal["melee", "ranged"] | None = None) -> dict[str, Action]:
        """The attacks that the Attack action is made of."""
        return {key: each for key, each in self.actions.items() if is_weapon(each) and kind in (None, each.kind)}

    def spells(self) -> dict[str, Action]:
        return {key: action for key, action in self.actions.items() if action.kind == "spell"}

    def rework(self, actions: Mapping[str, Action], change: Callable[[Action], Action]) -> None:
        self.actions |= {key: change(action) for key, action in actions.items()}

    def spell(
        self, spell: str, ability: Ability, innate: bool = False, uses: int | None = None, per: Period = "long"
    ) -> dict[str, Action]:
        caster = Caster.of(self.sheet.level, getattr(self.sheet.abilities, ability), ability)
        return spell_actions(spell, caster, innate=innate, uses=uses, per=per)

    def learn(self, ability: Ability, by_level: Mapping[int, str]) -> None:
        """The spells that come with the levels of a subclass."""
        for spell in (spell for level, spells in by_level.items() if self.level >= level for spell in spells.split()):
            if spell not in self.actions:
                self.actions |= self.spell(spell, ability)


def is_weapon(action: Action) -> bool:
    """One that was written by hand or imported may state no cost."""
    return action.to_hit is not None and action.kind != "spell" and action.cost in ("action", None)


# None is for one that only changes the draft's numbers.
Made = Action | f.Feature | None


class Entry(NamedTuple):
    """A class feature or a racial trait. The Russian names are model-made."""

    level: int
    name: str
    name_ru: str
    text: str
    make: f.Feature | Callable[[Draft], Made]
    choice: str = ""  # What it is one of, if it must be chosen.
    stage: Stage = "changes"
    needs: tuple[str, ...] = ()  # The features that come with it, such as the pool that it spends.
    also: tuple[str, ...] = ()  # Other names to find it by.

    @property
    def id(self) -> str:
        return "_".join(re.findall(r"[a-z0-9]+", self.name.lower().replace("'", "")))

    def add_to(self, draft: Draft) -> None:
        made = (self.make if isinstance(self.make, f.Feature) else self.make(draft)) or f.Feature()
        name, name_ru = self.name, self.name_ru
        if isinstance(made, f.Feature):
            draft.powers[self.id] = replace(made, name=name, name_ru=name_ru, text=self.text)
            return
        if made.name:  # It is a copy of a weapon.
            name, name_ru = f"{name}: {made.name}", f"{name_ru}: {made.name_ru or made.name}"
        draft.actions[self.id] = replace(made, name=name[:200], name_ru=name_ru[:200], text=self.text)


class Subclass(NamedTuple):
    id: str
    name: str
    name_ru: str
    level: int
    features: tuple[Entry, ...]
    choices: Mapping[str, tuple[int, ...]] = {}


class CharacterClass(NamedTuple):
    name: str
    name_ru: str
    die: int
    saves: tuple[Ability, Ability]
    features: tuple[Entry, ...]
    subclass: Subclass
    casts_by: Ability | None = None
    slots: Literal["full", "half", "pact"] | None = None
    choices: Mapping[str, tuple[int, ...]] = {}  # The levels at which one more of each is chosen.
    improvements: tuple[int, ...] = (4, 8, 12, 16, 19)
