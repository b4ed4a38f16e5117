"""Foundry's active effects, which change an actor's fields or an item's."""

from collections import defaultdict
from collections.abc import Iterable

from hitcells.content.features import find_feature
from hitcells.importers.formula import PRIORITIES, Change, Variables, changed
from hitcells.importers.loose import Loose

_MODES = {"1": "multiply", "2": "add", "3": "downgrade", "4": "upgrade", "5": "set", "override": "set", "0": "add"}


def body(document: Loose) -> Loose:
    return document["system"] or document["data"]


def is_revised(item: Loose) -> bool:
    return body(item)["source.rules"].word == "2024"


def changes_of(effect: Loose) -> list[tuple[str, Change]]:
    """Each with the field that it changes, in lower case."""
    changes = []
    for change in effect["changes"] or effect["system.changes"]:
        written = (change["mode"] or change["type"]).word
        mode = _MODES.get(written, written)
        key = change["key"].word.removeprefix("system.").removeprefix("data.")
        if mode in PRIORITIES and (value := change["value"].text or ("true" if change["value"].flag else "")):
            changes.append((key, Change(mode, value, change["priority"].number or PRIORITIES[mode])))
    return changes


class Changed:
    """The fields of an actor, with some effects applied."""

    def __init__(self, fields: Loose, effects: Iterable[Loose], variables: Variables) -> None:
        self.fields = fields
        self.variables = variables
        self.changes: dict[str, list[Change]] = defaultdict(list)
        for effect in effects:
            for key, change in changes_of(effect):
                self.changes[key].append(change)

    def _changes(self, path: str) -> list[Change]:
        return sorted(self.changes.get(path.lower(), ()), key=lambda change: change.priority)

    def number(self, path: str, base: float | None = None) -> int | None:
        """The stored number, or else `base`, after its changes."""
        stored = self.fields[path].number
        start, changes = base if stored is None else stored, self._changes(path)
        return None if start is None and not changes else changed(start or 0, changes, self.variables)

    def after_changes(self, path: str, base: float) -> int:
        """A number that Foundry works out itself, after its changes."""
        return changed(base, self._changes(path), self.variables)

    def formula(self, *paths: str) -> str:
        """The sum of some bonuses, each of which is a formula."""
        terms = []
        for path in paths:
            own = [self.fields[path].text]
            for change in self._changes(path):
                own = [*own, change.formula] if change.mode == "add" else [change.formula]
            terms += own
        return " + ".join(filter(None, terms))

    def text(self, path: str) -> str:
        changes = self._changes(path)
        return changes[-1].formula if changes else self.fields[path].text

    def words(self, path: str) -> list[str]:
        words = self.fields[path].words
        for change in self._changes(path):
            word = change.formula.lower()
            words = [own for own in words if own != word[1:]] if word.startswith("-") else [*words, word]
        return words


def is_attuned_if_needed(item: Loose) -> bool:
    # Up to 3.1 it is one number: 1 for "required" and 2 for "attuned".
    fields = body(item)
    return fields["attunement"].word not in ("1", "required") or fields["attuned"].flag


def is_in_use(item: Loose) -> bool:
    equipped = body(item)["equipped"]
    wearable = item["type"].word in ("weapon", "equipment", "consumable", "tool", "container", "backpack")
    if find_feature(body(item)["identifier"].text or item["name"].text[:100]) == "aura_of_protection":
        return False  # It runs here as an aura, which has its owner in it.
    return (equipped.flag or not wearable) and is_attuned_if_needed(item)


def name_of(effect: Loose) -> str:
    return (effect["name"] or effect["label"]).text


def is_timed(effect: Loose) -> bool:
    return any(effect["duration"][unit].number for unit in ("seconds", "rounds", "turns", "value"))


def _is_a_state(effect: Loose) -> bool:
    """A condition, or what a spell or an activity has left: the actor had it when it was exported, and no longer."""
    marked = effect["statuses"] or effect["flags.core.statusId"] or effect["flags.dnd5e.spellLevel"]
    return bool(marked) or any(link in effect["origin"].word for link in (".activity.", ".activeeffect."))


def lasting_effects(actor: Loose, items: list[Loose]) -> tuple[list[Loose], list[Loose]]:
    """The effects that apply to an actor for good, and those that apply only for a while."""
    by_id = {item["_id"].word: item for item in items if item["_id"]}
    applying, copied = [], set()
    for effect in actor["effects"]:
        # Up to 2.x an item's effect is copied to its owner, and that copy is the one that counts.
        origin = effect["origin"].word.rpartition(".")[2]
        copied.add((origin, name_of(effect)))
        if origin not in by_id or is_in_use(by_id[origin]):
            applying.append(effect)
    strays = {name for origin, name in copied if origin not in by_id}
    for item in items:
        applying += [
            effect
            for effect in (item["effects"] if is_in_use(item) else ())
            if effect["transfer"].flag and effect["type"].word != "enchantment"
            and (item["_id"].word, name_of(effect)) not in copied and name_of(effect) not in strays
        ]  # fmt: skip
    lasting: list[Loose] = []
    passing: list[Loose] = []
    for effect in applying:
        if not effect["disabled"].flag and (changes_of(effect) or effect["statuses"]):
            cast = by_id.get(effect["origin"].word.rpartition(".")[2], Loose())["type"].word == "spell"
            (passing if cast or is_timed(effect) or _is_a_state(effect) else lasting).append(effect)
    return lasting, passing
