"""Russian actions that use other actions: «совершает две атаки когтями и одну укусом»."""

import re
from collections.abc import Mapping, Sequence

from hitcells.content.prose.attacks import Way
from hitcells.content.prose.multiattack import MAX_ROUTINES, Routine, as_ways, joined, mixes, swap_one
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
_OTHER_CHOICE = r",? (?:или|либо) (?=(?:\w+ ){0,3}?(?:дв|тр|четыр|одн|[1-8]))"
_ANY_MIX = "любой комбинации|любом сочетании"
# What a part may say besides a number, and still name no action.
_MERE_WORDS = re.compile(
    r"^.*?(?:соверш|дела|провод|нанос|выполн)\w+|атак\w*|удар\w*|рукопашн\w+|дальноб\w+|раза?\b|оружием"
)


def read_multiattack(sentences: Sequence[Sentence], actions: Mapping[str, Action]) -> list[Way]:
    """Return the routines of a Multiattack, or of a legendary «совершает атаку хвостом»."""
    stems = {key: _stems(re.sub(r"\(.*|\[.*", "", action.name)) for key, action in actions.items()}
    attacks = {key: action for key, action in actions.items() if action.to_hit is not None}
    routines: list[Routine] = []
    joining: list[str] = []
    notes: list[Note] = []
    for said, _ in sentences:
        line, whole = folded(said), True
        if swap := re.search(r"(?:использовать|совершить) (.+) вместо одн\w+ (.+)", line):
            found = _swapped(routines, _named(swap[2], stems), _named(swap[1], stems))
        elif (used := re.search(r"может использовать (.+)", line)) and (key := _named(used[1], stems)):
            joining.append(key)
            continue
        elif re.search(r"атак|удар", line) and not re.search(r"вместо|замен|если", line):
            options = [_routines(option, attacks, stems) for option in re.split(_OTHER_CHOICE, line)]
            found, whole = [each for own, _ in options for each in own], all(own and named for own, named in options)
        else:
            found = []
        routines += found
        notes += [] if found and whole else [Note(text=said)]
    routines += [{key: 1, **routine} for key in joining[:1] for routine in routines]
    return as_ways(routines[:MAX_ROUTINES], actions, Action(kind="other", manual=bool(notes), do=tuple(notes)))


def _swapped(routines: list[Routine], old: str | None, new: str | None) -> list[Routine]:
    return swap_one(routines, [old] if old else [], new) if new else []


def _routines(text: str, attacks: Mapping[str, Action], stems: dict[str, list[str]]) -> tuple[list[Routine], bool]:
    """Nothing unless the parts make the stated whole. It also says whether every part named an action."""
    whole, colon, listed = text.partition(":") if ":" in text else text.partition(" — ")
    total = _count(whole)
    if total and re.search(_ANY_MIX, text):
        keys = (_named(words, stems) for words in re.split(r",| и | или ", text))
        return mixes([key for key in dict.fromkeys(keys) if key], total), True
    parts: list[list[Routine]] = []
    made, all_named = 0, True
    for part in re.split(r",| и | а также ", listed if colon else whole):
        if named := [key for words in re.split(" или | либо ", part) if (key := _named(words, stems))]:
            count = _count(part) or (total if not parts and not colon else None) or 1
            parts.append([{key: count} for key in dict.fromkeys(named)])
            made += count if named[0] in attacks else 0
        elif _count(part) and (colon or parts):
            return [], False
        elif any(not _NUMBERS.exactly(word) for word in re.findall(r"\w{3,}", _MERE_WORDS.sub("", part))):
            all_named = False
    if not parts and total and not colon:
        kind = "ranged" if "дальн" in text else "melee" if re.search("рукопаш|ближ", text) else None
        fitting = [key for key, attack in attacks.items() if kind in (None, attack.kind)]
        vague = kind or re.search(r"атаки?[.,]?$", text)
        return [{key: total} for key in fitting[:1] if vague], True
    # Without a colon the first number may be of one part alone: «две атаки когтями и одну укусом».
    adds_up = parts and (not total or made == total or (made > total and not colon))
    return (joined(parts) if adds_up else []), all_named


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
