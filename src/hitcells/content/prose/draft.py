"""An action while its sentences are being read."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, field
from typing import Any, TypeVar

from msgspec.structs import asdict, replace

from hitcells.content.prose.wording import Sentence
from hitcells.engine.model import features as f
from hitcells.engine.model.names import Ability
from hitcells.engine.model.sheet import Action, Extra, OnHit
from hitcells.engine.model.when import Tag, When, Who

ANYONE = Who()

_Part = TypeVar("_Part", Who, f.Effect)


def merged(first: _Part, second: _Part) -> _Part:
    """All that either states. Lists are joined, and otherwise the second outranks the first."""
    own, blank = asdict(first), asdict(type(first)())
    stated: dict[str, Any] = {name: value for name, value in asdict(second).items() if value != blank[name]}
    joined = {
        name: own[name] + tuple(each for each in value if each not in own[name])
        for name, value in stated.items()
        if blank[name] == ()
    }
    return replace(first, **stated | joined)


def terms(me: Who = ANYONE, other: Who = ANYONE) -> When | None:
    if me == other == ANYONE:
        return None
    return When(me=None if me == ANYONE else me, other=None if other == ANYONE else other)


def with_damage(action: Action, harms: Sequence[Extra]) -> Action:
    return replace(action, damage=harms[0].damage, type=harms[0].type, extra=tuple(harms[1:])) if harms else action


@dataclass
class Outcome:
    """What befalls a target who fits, unless it makes the save."""

    who: Who = ANYONE
    save: Ability | None = None
    or_save: Ability | None = None
    dc: int = 10
    half: bool = False
    harms: tuple[Extra, ...] = ()
    effects: tuple[f.Effect, ...] = ()
    do: tuple[f.Do, ...] = ()
    otherwise: tuple[f.Do, ...] = ()
    tags: tuple[Tag, ...] = ()  # Of its effects, where the save is "against disease".

    @property
    def is_empty(self) -> bool:
        return not (self.harms or self.effects or self.do)

    def as_nodes(self) -> tuple[f.Do, ...]:
        applied = (f.Apply(effect=effect, to="me" if effect.on_self else "target") for effect in self.effects)
        lands = (*_hurts(self.harms), *applied, *self.do)
        when = terms(other=self.who)
        if self.save is None:
            return lands if when is None else (f.If(when=when, then=lands),)
        save = f.Save(ability=self.save, or_ability=self.or_save, dc=self.dc, half=self.half, when=when)
        return (replace(save, fail=lands, success=self.otherwise),)

    def as_rider(self) -> OnHit:
        if self.or_save:
            return OnHit(do=self.as_nodes())
        rider = OnHit(save=self.save, dc=self.dc, half=self.half, effects=self.effects, when=terms(other=self.who))
        if self.harms:
            rider = replace(rider, damage=self.harms[0].damage, type=self.harms[0].type)
        return replace(rider, do=(*_hurts(self.harms[1:]), *self.do), otherwise=self.otherwise)


def _hurts(harms: Iterable[Extra]) -> list[f.Do]:
    return [f.Hurt(dice=harm.damage, type=harm.type) for harm in harms]


@dataclass
class Draft:
    id: str = ""  # That the action will have.
    others: Mapping[str, Action] = field(default_factory=dict)  # The creature's actions so far.
    action: Action = field(default_factory=lambda: Action(kind="other"))
    me: Who = ANYONE  # Who can take it,
    other: Who = ANYONE  # and whom it can touch.
    outcomes: list[Outcome] = field(default_factory=list)
    after: tuple[f.Do, ...] = ()  # Whether or not the target saves.
    manual: bool = False

    @property
    def outcome(self) -> Outcome:
        """The one that the next sentence is most likely about."""
        if not self.outcomes:
            self.outcomes.append(Outcome())
        return self.outcomes[-1]

    @property
    def saving(self) -> Outcome | None:
        return next((each for each in reversed(self.outcomes) if each.save), None)

    def copy(self) -> "Draft":
        twin = copy(self)
        twin.outcomes = [copy(each) for each in self.outcomes]
        return twin

    def become(self, other: "Draft") -> None:
        vars(self).update(vars(other))

    def stand(self, *rules: f.Rule) -> None:
        self.action = replace(self.action, rules=self.action.rules + rules)

    def effect(self, handle: str) -> f.Effect | None:
        return next((e for each in self.outcomes for e in each.effects if e.handle == handle), None)

    def amend(self, handle: str, more: f.Effect) -> bool:
        """Add to an effect that an earlier sentence has put on, if one has."""
        for each in self.outcomes:
            each.effects = tuple(merged(e, more) if e.handle == handle else e for e in each.effects)
        return self.effect(handle) is not None

    def amend_lasting(self, more: f.Effect) -> bool:
        """Add to each of the last outcome's effects. One who is prone simply stands up."""
        handles = [effect.handle for effect in self.outcome.effects if effect.condition != "prone"]
        return any([self.amend(handle, more) for handle in handles])  # noqa: C419 - each is amended

    def leave(self, sentence: Sentence) -> None:
        """The GM is shown it when the outcome that it follows comes about."""
        note, self.manual = f.Note(text=sentence.said), True
        if self.outcomes and not self.outcome.is_empty:
            self.outcome.do += (note,)
        elif note not in self.after:
            self.after += (note,)

    def finished(self) -> Action:
        action = replace(self.action, manual=self.manual, when=terms(self.me, self.other))
        outcomes = [each for each in self.outcomes if not each.is_empty]
        if action.to_hit is not None:
            return replace(action, on_hit=tuple(each.as_rider() for each in outcomes), do=action.do + self.after)
        if not outcomes or outcomes[0].or_save or outcomes[0].who != ANYONE:
            return replace(action, do=(*action.do, *(n for each in outcomes for n in each.as_nodes()), *self.after))
        first, *rest = outcomes
        do = (*action.do, *first.do, *(node for each in rest for node in each.as_nodes()), *self.after)
        action = replace(with_damage(action, first.harms), effects=action.effects + first.effects, do=do)
        if first.save is None:
            return action
        regardless = tuple(node for node in self.after if not isinstance(node, f.Note))
        return replace(action, save=first.save, dc=first.dc, half=first.half, otherwise=first.otherwise + regardless)


Reader = Callable[[Draft, re.Match[str]], object]


class Phrasebook:
    """Whole sentences, each with its reader. One that returns False has found nothing for its sentence to be about."""

    def __init__(self) -> None:
        self._entries: list[tuple[str, Reader]] = []

    def reads(self, *patterns: str) -> Callable[[Reader], Reader]:
        def enter(reader: Reader) -> Reader:
            self._entries += [(pattern, reader) for pattern in patterns]
            return reader

        return enter

    def read(self, draft: Draft, text: str) -> bool:
        for pattern, reader in self._entries:
            if found := re.fullmatch(pattern, text, re.IGNORECASE):
                trial = draft.copy()
                if reader(trial, found) is not False:
                    draft.become(trial)
                    return True
        return False
