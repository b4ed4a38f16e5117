"""What creatures, actions and effects are called."""

from collections import Counter
from collections.abc import Container, Iterable, Iterator, Mapping
from string import digits

from hitcells.engine.model import bestiary
from hitcells.engine.model.copies import numbered
from hitcells.engine.model.effects import Ongoing
from hitcells.engine.model.events import Event, FormChanged, RosterChanged
from hitcells.engine.model.names import BasicAction
from hitcells.engine.model.played import BASIC
from hitcells.engine.model.questions import Cause, Why
from hitcells.engine.model.sheet import Sheet
from hitcells.engine.model.state import State
from hitcells.text import terms
from hitcells.text.language import Bilingual, Joined, Phrase

_BUILT_IN: dict[str, Phrase] = {**terms.POWERS, **{BASIC + name: term for name, term in terms.BASIC_ACTIONS.items()}}


class Mention(Joined):
    """The name of an action or a power, which remembers whose it is."""

    def __init__(self, name: Phrase, cause: Cause) -> None:
        super().__init__((name,))
        self.cause = cause


def mentions(phrase: object) -> Iterator[Cause]:
    """The features that a line names, and no others."""
    if isinstance(phrase, Mention):
        yield phrase.cause
    elif isinstance(phrase, Phrase):
        for part in phrase.parts if isinstance(phrase, Joined) else phrase.values.values():
            yield from mentions(part)


class Names:
    """Names for one reader, who must learn nothing of the `unseen`. An id with no sheet reads as `gone`."""

    def __init__(
        self, sheets: Mapping[str, Sheet], unseen: Container[str] = frozenset(), gone: Phrase | None = None
    ) -> None:
        self._gone = gone  # The id itself if none, as one who wrote a file knows it.
        self._sheets = sheets
        self._namesakes: Container[str] = ()
        self._shapes: dict[str, list[Sheet]] = {}  # The other sheets that a creature has had.
        self.unseen = unseen

    @classmethod
    def of(cls, state: State) -> "Names":
        return cls.among(state.sheets())

    @classmethod
    def among(cls, sheets: Mapping[str, Sheet]) -> "Names":
        """For a reader who sees them all. Those who share a name get their ids after it."""
        bearers = Counter(sheet.name for sheet in sheets.values() if sheet.name)
        names = cls(sheets)
        names._namesakes = {creature for creature, sheet in sheets.items() if bearers[sheet.name] > 1}
        return names

    @classmethod
    def throughout(cls, before: State, events: Iterable[Event], after: State) -> "Names":
        """For events that are told afterwards, when the summoned may have left and the shapes have been shed."""
        sheets = before.sheets()
        shapes = {creature: [sheet] for creature, sheet in sheets.items()}
        sheets |= after.sheets()
        for event in events:
            if type(event) is FormChanged and event.form:
                shapes.setdefault(event.creature, []).append(bestiary.sheet(event.form))
            elif type(event) is RosterChanged and event.clause == "feature.summons" and event.creature not in sheets:
                kind = event.creature.rstrip(digits)
                sheets[event.creature] = numbered(bestiary.sheet(kind), kind, event.creature.removeprefix(kind))
        names = cls.among(sheets)
        names._shapes = shapes
        return names

    def creature(self, creature: str) -> Phrase:
        if creature in self.unseen:
            return Phrase("Someone")
        sheet = self._sheets.get(creature)
        if sheet is None and self._gone:
            return self._gone
        name = Bilingual(sheet.name or creature, sheet.name_ru) if sheet else Bilingual(creature)
        return Joined((name, f"({creature})"), " ") if creature in self._namesakes else name

    def aimed(self, creature: str, *targets: str | None) -> Phrase:
        """Write «Бран → Орк», or only the first name if it aims at nobody else."""
        if all(target in (creature, None) for target in targets):
            return self.creature(creature)
        aimed_at = Joined(self.creature(target) for target in dict.fromkeys(targets) if target)
        return Joined((self.creature(creature), aimed_at), " → ")

    def action(self, creature: str, action: str) -> Phrase:
        if creature in self.unseen:
            return Phrase("something")
        found = None
        for sheet in filter(None, (self._sheets.get(creature), *self._shapes.get(creature, ()))):
            found = found or sheet.powers.get(action) or sheet.actions.get(action) or sheet.house_rules.get(action)
        name = Bilingual(found.name or action, found.name_ru) if found else _BUILT_IN.get(action, Bilingual(action))
        return Mention(name, Cause(creature, action)) if found or action in terms.POWERS else name

    def because(self, reason: Why | None) -> Phrase | None:
        return None if reason is None else self.why(reason)

    def why(self, reason: Why) -> Phrase:
        """A feature by its name, or one of the rule book's own reasons."""
        if not isinstance(reason, Cause):
            return terms.REASONS[reason]
        known = reason.feature and reason.owner not in self.unseen
        return self.action(reason.owner, reason.feature) if known else terms.REASONS["effect"]

    def act(self, creature: str, use: str | None, do: BasicAction | None) -> Phrase:
        """Name an action of the sheet or a basic one; with neither, the movement."""
        if use is not None:
            return self.action(creature, use)
        return terms.BASIC_ACTIONS[do] if do else terms.STEPS[4]

    def any_act(self, creature: str, name: str) -> Phrase:
        """Name an action that is known only by a word, which may be a basic action's."""
        sheet = self._sheets.get(creature)
        is_basic = BASIC + name in _BUILT_IN and not (sheet and name in sheet.actions)
        return self.action(creature, BASIC + name if is_basic else name)

    def effect(self, ongoing: Ongoing) -> Phrase:
        effect = ongoing.effect
        condition = terms.CONDITIONS[effect.condition] if effect.condition else None
        if ongoing.cause == "help":
            return terms.BASIC_ACTIONS["help"]
        if ongoing.source in self.unseen:
            return condition or terms.REASONS["effect"]
        if effect.name:
            own: Phrase = Bilingual(effect.name, effect.name_ru)
            if ongoing.source and ongoing.action:
                own = Mention(own, Cause(ongoing.source, ongoing.action))
            return Joined((condition, " (", own, ")"), "") if condition else own
        if condition:
            return condition
        if ongoing.source and ongoing.action:
            return self.action(ongoing.source, ongoing.action)
        return terms.REASONS["effect"]
