"""The creatures that a file has named so far, found by id in any letter case."""

from collections.abc import Iterable

from hitcells.engine.model import bestiary
from hitcells.engine.model.features import Become, Summon
from hitcells.engine.model.played import walk
from hitcells.engine.model.sheet import Action, Sheet
from hitcells.scenario.scalars import fold_id
from hitcells.text.search import fold


class Roster:
    def __init__(self) -> None:
        self.sheets: dict[str, Sheet | None] = {}  # None for a sheet with faults.
        self._ids: dict[str, str] = {}
        self._actions: dict[str, dict[str, str]] = {}
        self._forms: dict[str, Sheet] = {}
        self._sides = {"party": "party", "foes": "foes"}

    def add(self, creature: str, sheet: Sheet | None) -> None:
        self.sheets[creature] = sheet
        self._ids[fold_id(creature)] = creature
        self._actions.pop(creature, None)

    def copy(self) -> "Roster":
        """Those that are added to the copy are not added here. Sides keep one spelling in both."""
        other = Roster()
        other.sheets, other._ids, other._sides = dict(self.sheets), dict(self._ids), self._sides
        return other

    def foresee(self, monster: str, sheet: Sheet) -> None:
        self._forms[monster] = sheet
        self._actions.clear()

    def foresee_unnamed(self, action: Action | None) -> None:
        """A declaration need not name the only monster that its action can call up."""
        for node in walk(action.do if action else ()):
            only = node.forms.monsters if isinstance(node, Become | Summon) else ()
            if len(only) == 1 and only[0] not in self._forms and only[0] in bestiary.kinds():
                self.foresee(only[0], bestiary.sheet(only[0]))

    def find_summoned(self, text: str) -> str | None:
        """Only play can tell which numbers the summoned get."""
        name = fold_id(text)
        sheet = self._forms.get(name) or self._forms.get(name.rstrip("0123456789"))
        if sheet is not None:
            self.add(name, sheet)
        return name if sheet else None

    def find(self, text: str) -> str | None:
        return text if text in self.sheets else self._ids.get(fold_id(text))

    def find_action(self, creature: str, text: str) -> str | None:
        sheet = self.sheets[creature]
        if sheet is None or text in sheet.actions or text in sheet.powers:
            return text
        if creature not in self._actions:
            self._actions[creature] = by_spelling(
                name for each in (*self._forms.values(), sheet) for name in (*each.played.powers, *each.actions)
            )
        return self._actions[creature].get(fold(text))

    def side(self, text: str) -> str:
        """Return a side as it was first spelled, so that `Guards` do not fight `guards`."""
        return self._sides.setdefault(fold_id(text), text)


def by_spelling(actions: Iterable[str]) -> dict[str, str]:
    return {fold(action): action for action in actions}
