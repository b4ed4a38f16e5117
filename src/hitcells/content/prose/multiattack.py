"""Multiattack in prose. Every choice that it offers becomes a routine of its own."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import combinations, combinations_with_replacement, islice, product

from msgspec.structs import replace

from hitcells.content.prose.attacks import Way
from hitcells.content.prose.names import mean_damage, mentioned
from hitcells.content.prose.passage import bare_name
from hitcells.content.prose.wording import NUMBERS, Sentence, find
from hitcells.content.vocabulary import dice_or_none
from hitcells.engine.model import features as f
from hitcells.engine.model.dice import Dice
from hitcells.engine.model.names import MAX_ATTACKS
from hitcells.engine.model.sheet import Action
from hitcells.engine.model.when import When, Who

Actions = Mapping[str, Action]
Routine = dict[str, int | str]  # How many times each action is used: a number, or dice.

MAX_ROUTINES = 8

_COUNT = rf"\b(?:\d{{1,2}}d\d{{1,2}}|\d{{1,2}}|{'|'.join(NUMBERS)})\b"
_OTHER_CHOICE = rf"(?:,? |--|—)or (?=(?:(?:it|the \w+) )?(?:{_COUNT}|makes?|uses?|can))"
# It joins two parts of which either may hold a choice. After a plain "and", an "or" offers another routine.
_AND_ALSO = r",? and (?=either\b|(?:(?:it|the \w+) )?(?:can |then )?(?:makes?|uses?)\b)"
_ANY_MIX = (
    r",? (?:in any combination|or (?:a|any) (?:combination|mix)(?: of \w+(?: two)?| thereof)?)|any combination of"
)
_SWAP = (
    r"can (?:use|make) (?P<new>.{1,200}) (?:in place|instead) of (?P<old>.+)",
    r"can replace (?P<old>.{1,200}?) with (?P<new>.+)",
    r"(?P<old>each) of which it can replace with (?P<new>.+)",
)
_OPTIONAL = r"can (?:also (?:use|make)|use its) .+|uses .{1,200} if it can"
# Terms that a part checks for itself, or that are met by choosing the routine.
_CHECKED = (
    r"if it can\b|if it has an? \w+ drawn|if the \w+ is grappling a creature|when its [\w ]+ is available|while flying"
    r"|as many \w+ attacks as it has heads|^in \w+ form\b"
)
_UNCHECKED = r"\b(?:if|while|can't|casts|as many|spellcasting)\b"

_IN_ITS_TURN = When(tags=("attack",), not_tags=("reaction",), other=Who(has=("source",)))
_STRUCK = f.Effect(
    name="Attacked already",
    name_ru="Уже атакован",
    until="this_turn",
    rules=(f.Defend(way="unaffected", when=_IN_ITS_TURN),),
)
_ONE_BLOW_EACH = f.Effect(
    on_self=True, until="this_turn", rules=(f.On(moment="attacks", do=(f.Apply(effect=_STRUCK), f.Remove())),)
)


def read_multiattack(sentences: Sequence[Sentence], actions: Actions) -> list[Way]:
    """Return the routines that the creature has the actions for, the plainest first."""
    routines: list[Routine] = []
    options: list[tuple[str, bool]] = []  # Actions that may join any routine, and whether they go first.
    notes: list[f.Do] = []
    follow_ups: list[str] = []
    effects: tuple[f.Effect, ...] = ()
    for said, sentence in sentences:
        if follow_up := find(r"^if that attack hits, (.+)", sentence):
            follow_ups += mentioned(follow_up[1], actions)
            continue
        if find(r"^it can't make both attacks against the same target$", sentence):
            effects = (_ONE_BLOW_EACH,)
            continue
        read_before = len(routines) + len(options)
        swap = next((found for pattern in _SWAP if (found := find(pattern, sentence))), None)
        if swap:
            routines = routines or _read_routines(sentence[: swap.start()], actions)
            routines += _swapped(routines, swap["old"], swap["new"], actions)
        elif extra := find(_OPTIONAL, sentence):
            keys = mentioned(extra[0], actions)
            if find(r"\bmakes\b|\btwice\b", sentence):
                routines += _read_routines(sentence, actions)
            else:
                options += [(key, not routines) for key in keys[:1]]
        elif not find(r"^if\b", sentence):
            routines += _read_routines(sentence, actions)
        unchecked = re.sub(f"(?i){_CHECKED}", "", sentence)
        if find(_UNCHECKED, unchecked) or (len(routines) + len(options) == read_before and unchecked == sentence):
            notes.append(f.Note(text=said))
    for key, first in options:
        option: Routine = {key: 1}
        routines += [option | routine if first else routine | option for routine in routines]
    if routines:  # The plainest must not wait for a recharge.
        routines.insert(0, {key: count for key, count in routines[0].items() if not actions[key].recharge})
    unique = [routine for index, routine in enumerate(routines) if routine and routine not in routines[:index]]
    common = Action(kind="other", manual=bool(notes), effects=effects, do=tuple(notes))
    return [_following(way, follow_ups) for way in as_ways(unique[:MAX_ROUTINES], actions, common)]


def _following(way: Way, follow_ups: list[str]) -> Way:
    """For this turn, a hit with the routine's attack sets off the others."""
    if not follow_ups:
        return way
    uses = tuple(f.Use(action=key) for key in follow_ups)
    on_hit = f.On(moment="attacks", when=When(tags=("hit",), actions=tuple(way.action.multiattack)), do=uses)
    effect = f.Effect(on_self=True, until="this_turn", rules=(on_hit, f.On(moment="attacks", do=(f.Remove(),))))
    return way._replace(action=replace(way.action, effects=(effect,)))


def as_ways(routines: Sequence[Routine], actions: Actions, common: Action) -> list[Way]:
    return [_way(routine, routines[0], actions, common) for routine in routines]


def _way(routine: Routine, plainest: Routine, actions: Actions, common: Action) -> Way:
    new = [key for key in routine if routine[key] != plainest.get(key)]
    attacks = [actions[key] for key in routine if actions[key].to_hit is not None] or [actions[key] for key in routine]
    kinds = [action.kind for action in attacks]
    counts = {key: dice_or_none(str(count)) or Dice((), 1) for key, count in routine.items()}
    action = replace(common, kind="melee" if "melee" in kinds else kinds[0], multiattack=counts)
    if routine is plainest:
        return Way((), action)
    added = [key for key in new if key not in plainest] or new or list(routine)
    return Way(tuple(_label(actions[key].name, routine[key]) for key in added), action)


def _label(name: str, count: int | str) -> str:
    thrown = ", thrown" if name.endswith("(thrown)") else ""
    return f"{bare_name(name)}{'' if count == 1 else f' ×{count}'}{thrown}"


def _read_routines(sentence: str, actions: Actions) -> list[Routine]:
    # The creature's name may hold an action's: "The giant fire beetle".
    sentence = re.sub(r"(?i)^.*?\b(?=makes?\b|uses?\b|can use\b)|\([^)]*\)", "", sentence)
    mode = "ranged" if find(r"^[^:]*\branged attacks", sentence) else ""
    # "makes three attacks:" only sums up what follows.
    sentence = re.sub(r"(?i)^.*?attacks(?::|--|—)", "", sentence)
    parts = [_read_choices(part, mode, actions) for part in re.split(_AND_ALSO, sentence, flags=re.IGNORECASE)]
    return joined([part for part in parts if part is not None])


def joined(parts: Sequence[Sequence[Routine]]) -> list[Routine]:
    """A routine for each way of choosing one from every part."""
    routines = []
    for chosen in islice(product(*parts), MAX_ROUTINES):
        routine: Routine = {}
        for key, count in (pair for part in chosen for pair in part.items()):
            before = routine.get(key, 0)
            routine[key] = before + count if isinstance(before, int) and isinstance(count, int) else count
        routines.append(routine)
    return routines


def mixes(keys: Sequence[str], count: int) -> list[Routine]:
    """So many attacks in any combination, those of one kind first."""
    mixed = (Counter(chosen) for chosen in islice(combinations_with_replacement(keys, count), 4 * MAX_ROUTINES))
    alike: list[Routine] = [{key: count} for key in keys]
    return alike + [Routine(counts) for counts in mixed if len(counts) > 1]


def _read_choices(sentence: str, mode: str, actions: Actions) -> list[Routine] | None:
    """None for a spell that it may cast besides, which is left to the GM."""
    if find(r"^[\w ]{0,12}\bspellcasting\b", sentence):
        return None
    if find(_ANY_MIX, sentence) and (found := find(rf"(?!an? )({_COUNT})", sentence)):
        count, keys = _count(found[1]), mentioned(sentence, actions)
        return mixes(keys, min(count, MAX_ATTACKS)) if isinstance(count, int) else [{key: count} for key in keys]
    # All of a list that ends with "or" are choices: "Axe, Hook, or Bite".
    sentence = re.sub(r", (?!or |and )(?=(?:(?! and )[^.:])*, or )", " or ", sentence)
    sentence = re.sub(r"(?i),? (?:either|using|if it can,)", "", sentence)
    if found := find(rf"({_COUNT}) (?:melee )?attacks, only one of which can be (.+)", sentence):
        return _once_at_most(_count(found[1]), mentioned(found[2], actions), actions)
    if found := find(rf"({_COUNT}) melee attacks, each (?:one )?with a different weapon", sentence):
        different = combinations(_attacks("melee", actions), NUMBERS.get(found[1].lower(), 2))
        return [dict.fromkeys(keys, 1) for keys in islice(different, MAX_ROUTINES)]
    routines: list[Routine] = []
    choices = re.split(_OTHER_CHOICE, sentence, flags=re.IGNORECASE)
    for choice in choices:
        items = [item for item in re.split(r", (?!or )(?:and )?| and ", choice) if item.strip() and "casts" not in item]
        routines += joined([_read_item(item, mode if len(choices) == 1 else "", actions) for item in items])
    return routines


def _read_item(item: str, mode: str, actions: Actions) -> list[Routine]:
    """Read "two with its claws or spear" as the actions to choose from: none, if the creature lacks them."""
    count = find(_COUNT, item)
    unnamed = find(rf"{_COUNT} (?:(melee|ranged) )?(?:weapon )?attacks?$", item.strip())
    keys = _attacks((unnamed[1] or "").lower(), actions) if unnamed else mentioned(item, actions)
    if mode == "ranged" or find(r"\branged\b", item):
        keys = [f"{key}_thrown" if f"{key}_thrown" in actions else key for key in keys]
    return [{key: _count(count[0]) if count else 1} for key in keys]


def _attacks(mode: str, actions: Actions) -> list[str]:
    """Return the attacks that an unnamed "melee attack" or "ranged attack" may be: melee first, then the strongest."""
    usual: dict[str, str] = {}
    for key, action in actions.items():
        melee = action.kind == "melee"
        if action.to_hit is not None and not action.recharge and mode != ("ranged" if melee else "melee"):
            usual.setdefault(bare_name(action.name), key)
    return sorted(usual.values(), key=lambda key: (actions[key].kind != "melee", -mean_damage(actions[key])))


def _count(word: str) -> int | str:
    word = word.lower()
    return int(word) if word.isdecimal() else NUMBERS.get(word, word)


def _once_at_most(count: int | str, limited: list[str], actions: Actions) -> list[Routine]:
    routines: list[Routine] = [{key: count} for key in _attacks("", actions) if key not in limited]
    return routines + [swapped for key in limited for swapped in swap_one(routines[:1], [], key)]


def _swapped(routines: list[Routine], old: str, new: str, actions: Actions) -> list[Routine]:
    olds = mentioned(old, actions)
    swapped: list[Routine] = []
    for key in mentioned(new, actions):
        if find(r"\bits (?:two|three|four)\b", old):
            rests = [{own: count for own, count in routine.items() if own not in olds} for routine in routines]
            swapped += [rest | {key: 1} for rest in rests]
            continue
        swapped += swap_one(routines, olds, key)
        if find(r"^(?:any|each)\b", old):
            swapped += [{key: sum(n for n in routine.values() if isinstance(n, int))} for routine in routines]
    return swapped


def swap_one(routines: list[Routine], olds: list[str], new: str) -> list[Routine]:
    """Put `new` in place of one use of each of `olds` in turn, or of each action if none is named."""
    swapped: list[Routine] = []
    for routine in routines[:MAX_ROUTINES]:
        for old, count in routine.items():
            if isinstance(count, int) and (old in olds or not olds) and new not in routine:
                fewer = routine | {old: count - 1, new: 1}
                swapped.append({key: times for key, times in fewer.items() if times})
    return swapped
