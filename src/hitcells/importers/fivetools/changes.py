"""The changes (`_mod`) that a copy makes to its original. Values are replaced, since the original is shared."""

import re
from collections.abc import Callable

from hitcells.content.character import Fields, score_modifier
from hitcells.content.vocabulary import SKILL_ABILITIES, SKILL_WORDS
from hitcells.importers.fivetools.tags import plain
from hitcells.importers.loose import Loose
from hitcells.importers.markup import MAX_DEPTH, MAX_PROSE
from hitcells.importers.monsters import proficiency_at

_PROSE = ("trait", "action", "bonus", "reaction", "legendary", "mythic", "spellcasting")
_NUMBERS = {"scalaraddhit": r"(?<=\{@hit )[-+]?\d{1,3}|[-+]\d{1,3}(?= to hit)", "scalaradddc": r"(?<=[dD][cC] )\d{1,3}"}


def apply_change(fields: Fields, key: str, change: Loose) -> bool:
    """Change the field `key`, or all the prose for "*". Say whether it could be done."""
    mode, old = change["mode"].word, Loose(fields.get(key))
    if change.word == "remove":
        fields.pop(key, None)
    elif mode == "replacetxt" or mode in _NUMBERS:
        rewrite = _rewriting(mode, change)
        for each in (_PROSE if key == "*" else (key,)) if rewrite else ():
            fields[each] = rewrite and retold(fields.get(each), rewrite)
        # A file's own regular expression is never run. Mere renaming changes no number.
        return bool(rewrite) or not re.search(r"\d", change["with"].text)
    elif (entries := _listed(list(old), change)) is not None:
        fields[key] = [entry.raw for entry in entries]
    elif mode == "setprop" and "." not in (path := change["prop"].word or key):
        fields[path] = change["value"].raw
    elif mode in ("scalaraddprop", "scalarmultprop") and old.is_object:
        fields[key] = {name: _scaled(name, value, change) for name, value in old.pairs()}
    elif mode in ("addsaves", "addskills"):
        _train(fields, mode[3:-1], change[mode[3:]])
    elif mode == "addsenses":
        added = (f"{sense['type'].text} {sense['range'].text} ft." for sense in change["senses"])
        fields["senses"] = [*added, *(sense.raw for sense in Loose(fields.get("senses")))]
    elif mode in ("addspells", "removespells", "replacespells") and (blocks := list(Loose(fields.get("spellcasting")))):
        changed = _spells(blocks[0], Loose({name: each.raw for name, each in change.pairs() if name != "mode"}), mode)
        fields["spellcasting"] = [changed, *(block.raw for block in blocks[1:])]
    else:
        return mode == "scalarmultxp"
    return True


def retold(value: object, rewrite: Callable[[str], str], depth: int = 0) -> object:
    """A value with every text in it rewritten."""
    if isinstance(value, str):
        return rewrite(value[:MAX_PROSE])[:MAX_PROSE]
    if isinstance(value, list) and depth < MAX_DEPTH:
        return [retold(each, rewrite, depth + 1) for each in value]
    if isinstance(value, dict) and depth < MAX_DEPTH:
        return {key: retold(each, rewrite, depth + 1) for key, each in value.items()}
    return value


def _rewriting(mode: str, change: Loose) -> Callable[[str], str] | None:
    if mode in _NUMBERS:
        spelling, by = "+" if mode.endswith("hit") else "", change["scalar"].whole or 0
        return lambda text: re.sub(_NUMBERS[mode], lambda found: format(int(found[0]) + by, spelling), text)
    written = change["replace"].text.replace(r"\b", "")
    if not written or re.search(r"[\\^$*+?()\[\]|]", re.sub(r"\\\W", "", written)):
        return None
    pattern = re.compile(re.escape(re.sub(r"\\(\W)", r"\1", written)), re.I if "i" in change["flags"].word else 0)
    return lambda text: pattern.sub(lambda _: change["with"].text[:200], text)


def _listed(entries: list[Loose], change: Loose) -> list[Loose] | None:
    items, names = list(change["items"]), list(map(_name, entries))
    match change["mode"].word:
        case "appendarr" | "insertarr":
            return entries + items
        case "appendifnotexistsarr":
            return entries + [item for item in items if _name(item) not in names]
        case "prependarr":
            return items + entries
        case "replacearr" | "replaceorappendarr" as mode:
            wanted = _name(change["replace"])
            at = names.index(wanted) if wanted in names else change["replace.index"].whole
            if at is None:
                return entries + items if mode == "replaceorappendarr" else None
            return [*entries[:at], *items, *entries[at + 1 :]]
        case "removearr":
            gone = set(map(_name, (*change["names"], *items)))
            return [entry for entry in entries if _name(entry) not in gone] if gone <= set(names) else None
    return None


def _name(entry: Loose) -> str:
    """Without a recharge, which the SRD and 5etools spell differently."""
    return plain(entry["name"].text or entry.text).lower().partition(" (")[0]


def _scaled(name: str, value: Loose, change: Loose) -> object:
    by = change["scalar"].number or 0
    if value.number is None or change["prop"].word not in ("*", name):
        return value.raw
    return int(value.number + by if change["mode"].word == "scalaraddprop" else value.number * by)


def _train(fields: Fields, key: str, degrees: Loose) -> None:
    data = Loose(fields)
    proficiency = proficiency_at((data["cr.cr"] or data["cr"]).whole or 0)
    bonuses = {name: bonus.raw for name, bonus in data[key].pairs()}
    for name, degree in degrees.pairs():
        ability = SKILL_ABILITIES.get(SKILL_WORDS.exactly(name) or "", name)
        bonuses[name] = score_modifier(data[ability].whole or 10) + (degree.whole or 1) * proficiency
    fields[key] = bonuses


def _spells(known: Loose, change: Loose, mode: str, depth: int = 0) -> object:
    """The change has the shape of the block that it changes, down to the lists of spells."""
    if change.is_object and depth < MAX_DEPTH:
        own = {key: value.raw for key, value in known.pairs()}
        return own | {key: _spells(known[key], each, mode, depth + 1) for key, each in change.pairs()}
    if not isinstance(change.raw, list):
        return change.raw
    if known.is_object:  # A level, of which a change may give the list alone.
        return _spells(known, Loose({"spells": change.raw}), mode, depth + 1)
    gone = set() if mode == "addspells" else {_name(each["replace"] or each) for each in change}
    added = [] if mode == "removespells" else [spell for each in change for spell in each["with"] or each]
    return [spell.raw for spell in (*(each for each in known if _name(each) not in gone), *added)]
