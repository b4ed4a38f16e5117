"""Russian actions that use other actions: «совершает две атаки когтями и одну укусом»."""

import re
from collections.abc import Mapping, Sequence

from hitcells.content.prose.attacks import Way
from hitcells.content.prose.multiattack import MAX_ROUTINES, Routine, as_ways, swap_one
from hitcells.content.prose.wording import Sentence
from hitcells.content.vocabulary import Vocabulary, folded
from hitcells.engine.model.features import Note
from hitcells.engine.model.sheet import Action

_NUMBERS = Vocabulary({
    "n1": "1|од(?:ин|н[ауо]|ной)|однократно",
    "n2": "2|дв[ае]|дважды|двумя",
    "n3": "3|три|трижды",
    "n4": "4|четыре|четырежды",
    "n5": "5|пять",
    "n6": "6|шесть",
    "n7": "7|семь",
    "n8": "8|восемь",
})  # fmt: skip
_ENDING = re.compile(r"(?:[аяыи]ми|[оеыиая][мйех]|[ое]го|[ое]му|ую|юю|ая|яя|ью|[оеь]в|[аяыиоеуюьй])$")
_OTHER_CHOICE = r",? (?:или|либо) (?=(?:\w+ ){0,3}?(?:дв|тр|четыр|[2-8]))"


def read_multiattack(sentences: Sequence[Sentence], actions: Mapping[str, Action]) -> list[Way]:
    """Return the routines of a Multiattack, or of a legendary «совершает атаку хвостом»."""
    stems = {key: _stems(re.sub(r"\(.*|\[.*", "", action.name)) for key, action in actions.items()}
    attacks = {key: action for key, action in actions.items() if action.to_hit is not None}
    routines: list[Routine] = []
    joining: list[str] = []
    notes: list[Note] = []
    for said, _ in sentences:
        line = folded(said)
        if swap := re.search(r"(?:использовать|совершить) (.+) вместо одн\w+ (.+)", line):
            found = _swapped(routines, _named(swap[2], stems), _named(swap[1], stems))
        elif (used := re.search(r"может использовать (.+)", line)) and (key := _named(used[1], stems)):
            joining.append(key)
            continue
        elif re.search(r"атак|удар", line) and not re.search(r"вместо|замен|если", line):
            own = {key: stems[key] for key in attacks}
            found = [
                dict(counts) for option in re.split(_OTHER_CHOICE, line) if (counts := _routine(option, attacks, own))
            ]
        else:
            found = []
        routines += found
        notes += [] if found else [Note(text=said)]
    routines += [{key: 1, **routine} for key in joining[:1] for routine in routines]
    return as_ways(routines[:MAX_ROUTINES], actions, Action(kind="other", manual=bool(notes), do=tuple(notes)))


def _swapped(routines: list[Routine], old: str | None, new: str | None) -> list[Routine]:
    return swap_one(routines, [old] if old else [], new) if new else []


def _routine(text: str, attacks: Mapping[str, Action], stems: dict[str, list[str]]) -> dict[str, int]:
    """How many of each attack; nothing unless the parts make the stated whole."""
    if re.search("любой комбинации|любом сочетании", text):
        text = text.replace(" и ", " или ")
    whole, colon, listed = text.partition(":") if ":" in text else text.partition(" — ")
    total = _count(whole)
    counts: dict[str, int] = {}
    for part in re.split(r",| и | а также ", listed if colon else whole):
        if key := _named(part.split(" или ")[0], stems) or _named(part, stems):
            counts[key] = counts.get(key, 0) + (_count(part) or (total if not counts and not colon else None) or 1)
        elif _count(part) and (colon or counts):
            return {}
    if not counts and total and not colon:
        kind = "ranged" if "дальн" in text else "melee" if re.search("рукопаш|ближ", text) else None
        fitting = [key for key, attack in attacks.items() if kind in (None, attack.kind)]
        vague = kind or re.search(r"атаки?[.,]?$", text)
        return {fitting[0]: total} if fitting and vague else {}
    made = sum(counts.values())
    # Without a colon the first number may be of one part alone: «две атаки когтями и одну укусом».
    return counts if not total or made == total or (made > total and not colon) else {}


def _count(text: str) -> int | None:
    found = _NUMBERS.find(text)
    return int(found[1:]) if found else None


def _named(text: str, stems: dict[str, list[str]]) -> str | None:
    """The attack whose name stands in some words, in whatever case; failing that, its last word."""
    words = set(_stems(text))
    named = [key for key, own in stems.items() if own and words.issuperset(own)]
    named = named or [key for key, own in stems.items() if own and own[-1] in words]
    return max(named, key=lambda key: len(stems[key]), default=None)


def _stems(text: str) -> list[str]:
    # «Коготь» and «когтями», «клинок» and «клинком»: a last vowel of the stem may drop out.
    bare = (_ENDING.sub("", word) for word in re.findall(r"[^\W\d]{3,}", folded(text)))
    return [re.sub(r"[ое](?=.$)", "", stem).replace("ь", "") for stem in bare]
