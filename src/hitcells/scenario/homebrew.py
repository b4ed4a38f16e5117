"""Reading features of one's own, and finding them where a sheet or a step names one."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from msgspec import json, structs

from hitcells.engine.model import codec
from hitcells.engine.model.homebrew import MAX_HOMEBREW, THIS, Homebrew, Kind, depths
from hitcells.engine.model.homebrew import given as given_to
from hitcells.engine.model.sheet import Action, Sheet
from hitcells.scenario.builds import GEAR, PART_WEIGHT, BuildReader
from hitcells.scenario.faults import Place
from hitcells.scenario.reader import BAD, Given, fields_of, unknown_key
from hitcells.text.language import Phrase
from hitcells.text.search import fold

LONGEST_ID = 100

# Of one feature.
MAX_NODES = 300
DEEPEST_NODE = 20
MAX_FEATURE_BYTES = 100_000

HELD: tuple[Kind, ...] = ("feat", "spell", "weapon")


def find_homebrew(name: str, homebrew: Mapping[str, Homebrew], kinds: Iterable[Kind] = HELD) -> str | None:
    """The id of the one that has this id, or else this name in either language."""
    wanted, fitting = _spelling(name), {key: own for key, own in homebrew.items() if own.kind in kinds}
    by_id = (key for key in fitting if _spelling(key) == wanted)
    by_name = (key for key, own in fitting.items() if wanted in (_spelling(own.name), _spelling(own.name_ru)))
    return (next(by_id, None) or next(by_name, None)) if wanted else None


def _spelling(name: str) -> str:
    return " ".join(fold(name).replace("_", " ").replace("-", " ").split())


class HomebrewReader(BuildReader):
    def __init__(self) -> None:
        super().__init__()
        self.homebrew: dict[str, Homebrew] = {}

    def shelf(self, value: object, place: Place) -> dict[str, Homebrew]:
        """Read id → feature. Whatever is read after them may name them."""
        entries = list(self.entries(value, place))
        if len(entries) > MAX_HOMEBREW:
            self.fault(
                place, Phrase("There are more than {limit} entries here, which is the limit.", limit=MAX_HOMEBREW)
            )
            self.finish()
        read: dict[str, Homebrew] = {}
        for key, item in entries:
            if (name := self.id(key, item.place)) is not BAD and self.is_new(name, read, key, value, item.place):
                own = self.struct(Homebrew, *item)
                self.know(name, read.setdefault(name, Homebrew() if own is BAD else own))
        return read

    def know(self, key: str, own: Homebrew) -> None:
        self.homebrew[key] = own
        # Only play can tell who has it by the time that a step uses it.
        self.roster.foresee(f"\n{key}", given_to(Sheet(), key, own))

    def id(self, key: str, place: Place) -> Any:
        if not (0 < len(key.strip()) <= LONGEST_ID and key.isprintable()):
            return self.fault(place, Phrase("An id is from 1 to {limit} visible characters.", limit=LONGEST_ID))
        if ":" in key and " " not in key:
            return self.fault(place, unknown_key(key, ()))
        return key.strip()

    def struct(self, struct: type, value: object, place: Place, base: Any = None) -> Any:
        if struct is not Homebrew:
            return super().struct(struct, value, place, base)
        before = len(self.faults)
        given = self.fields(value, place, fields_of(Homebrew))
        written = given.pop("action", None)
        own = self.build(Homebrew, given, place)
        action = None
        if written and written.value is not None:
            usual = {"spell": Action(kind="spell"), "weapon": Action(kind="melee")}
            action = self.struct(Action, *written, base=usual.get(getattr(own, "kind", ""), Action(kind="other")))
        if len(self.faults) == before:
            own = structs.replace(own, action=action)
            for why in _faults_of(own):
                self.fault(place, why)
        return own if len(self.faults) == before else BAD

    def held(self, short: dict[str, Given]) -> list[str]:
        """Take the features of one's own out of a sheet's `weapons`, `spells` and `features`, and return their ids."""
        found: list[str] = []
        for book in GEAR if self.homebrew else ():
            if (listed := short.get(book)) is None:
                continue
            names = self.items(listed.value.split(",") if isinstance(listed.value, str) else listed.value, listed.place)
            keys = [find_homebrew(name.value, self.homebrew) if isinstance(name.value, str) else None for name in names]
            if any(keys):
                short[book] = Given(
                    [name.value for name, key in zip(names, keys, strict=True) if not key], listed.place
                )
            found += filter(None, keys)
            self.weigh(len(names) * PART_WEIGHT, listed.place)
        return list(dict.fromkeys(found))


def _faults_of(own: Homebrew) -> Iterator[Phrase]:
    if own.kind in ("spell", "weapon") and own.action is None:
        yield Phrase("A spell or a weapon needs its “action”.")
    if own.kind not in HELD and (own.action or own.actions or own.powers):
        yield Phrase("A condition or a house rule has only rules. Make this a feat, and give it to those who need it.")
    if own.kind != "condition" and own.effect:
        yield Phrase("Only a condition has an “effect” of its own. Put it on with “apply”.")
    found = list(depths(own))
    if len(found) > MAX_NODES:
        yield Phrase("It has {n} nodes, and the limit is {limit}. Split it.", n=len(found), limit=MAX_NODES)
    elif max(found, default=0) > DEEPEST_NODE:
        yield Phrase(
            "Its nodes stand {n} deep in each other, and the limit is {limit}.", n=max(found), limit=DEEPEST_NODE
        )
    elif len(json.encode(own, enc_hook=codec.enc_hook)) > MAX_FEATURE_BYTES:
        yield Phrase("It is larger than {limit} kB, which is the limit.", limit=MAX_FEATURE_BYTES // 1000)
    # A sheet that held such a one could not be read again.
    sheet = given_to(Sheet(), THIS, own)
    for action in sheet.actions.values():
        for name in filter(None, (action.shares, *action.multiattack)):
            if name not in sheet.actions and name not in sheet.powers:
                yield Phrase("It names “{name}”, which is not among its own “actions” or “powers”.", name=name)
