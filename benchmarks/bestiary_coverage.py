"""Prints how much of the SRD bestiary the engine runs: the tables of docs/bestiary.md.

The denominators come from the book's prose, so an action or a trait that the reader missed counts against it.
"""

import json
import re
from collections import Counter
from typing import Any

from hitcells.content import srd
from hitcells.content.bestiary import monster, monster_ids
from hitcells.content.traits.catalogue import TRAITS, find_trait

ROWS = ("Attacks", "Multiattacks", "Save actions", "On-hit saves", "Other actions")
COLUMNS = ("in full", "in part", "text only")
TRAIT_ROWS = ("runs", "spell list", "movement only", "in part", "text only", "flavour")
RUNNING = ("to_hit", "multiattack", "save", "damage", "heal", "effects", "do")


def depth(actions: list[dict[str, Any]], working: list[dict[str, Any]]) -> str:
    if not working:
        return "text only"
    return "in part" if any(action.get("manual") for action in actions) else "in full"


def rolls_a_save(action: dict[str, Any]) -> bool:
    """Now or later: a swallower's own save is among the rules of an effect."""
    return '"save"' in json.dumps(action)


def classify(entry: srd.Record, sheet: dict[str, Any]) -> list[tuple[str, str]]:
    opening = entry["desc"].strip().splitlines()[0]
    actions = [
        action for action in sheet["actions"].values() if action["text"].startswith(opening[-60:], len(opening[:-60]))
    ]
    actions = actions or [action for action in sheet["actions"].values() if action["name"] == entry["name"]]
    has_save = re.search(r"DC \w+ (?:\w+ or )?\w+ saving throw", entry["desc"])
    if entry["name"] == "Multiattack":
        return [("Multiattacks", depth(actions, [action for action in actions if "multiattack" in action]))]
    if "to hit" in entry["desc"]:
        rows = [("Attacks", depth(actions, [action for action in actions if "to_hit" in action]))]
        return [*rows, ("On-hit saves", depth(actions, [*filter(rolls_a_save, actions)]))] if has_save else rows
    if has_save:
        return [("Save actions", depth(actions, [*filter(rolls_a_save, actions)]))]
    return [("Other actions", depth(actions, [action for action in actions if set(RUNNING) & set(action)]))]


def classify_trait(entry: srd.Record, sheet: dict[str, Any]) -> str:
    heading = next((each for each in sheet["bound"] if sheet["traits"][each] == entry["desc"].strip()), None)
    known = find_trait(entry["name"])
    if heading is None or known is None:
        return "text only"
    if nature := TRAITS[known].nature:
        return {"included": "runs", "movement": "movement only", "manual": "text only"}.get(nature, nature)
    parts = [sheet.get(group, {}).get(key, {}) for key in sheet["bound"][heading] for group in ("powers", "actions")]
    if any(part.get("manual") for part in parts):
        return "in part" if any({"rules", *RUNNING} & set(part) for part in parts) else "text only"
    return "spell list" if known.endswith("spellcasting") else "runs"


def count_traits() -> None:
    counts: Counter[str] = Counter()
    left: dict[str, list[str]] = {}
    by_hand: Counter[bool] = Counter()
    for key in monster_ids():
        sheet = monster(key)
        by_hand.update(
            bool(each.get("manual")) for each in sheet.get("actions", {}).values() if each["kind"] == "spell"
        )
        for entry in srd.monsters()[key].get("special_abilities", ()):
            counts[row := classify_trait(entry, sheet)] += 1
            if row in ("in part", "text only"):
                left.setdefault(entry["name"], []).append(key)

    print(f"\n| traits in the book | {' | '.join(TRAIT_ROWS)} |\n{'|---' * 7}|")
    print(f"| {counts.total()} | {' | '.join(str(counts[row]) for row in TRAIT_ROWS)} |\n")
    short = counts["in part"] + counts["text only"]
    matter = counts.total() - counts["flavour"]
    print(f"Of the {matter} that are not flavour, {1 - short / matter:.1%} leave the GM nothing but movement.")
    print(f"Without spell lists and movement it is {counts['runs'] / (counts['runs'] + short):.1%}.")
    print(f"Of the {by_hand.total()} spells on the lists, with their ways, {by_hand[True]} leave the GM something.\n")
    for name, keys in sorted(left.items()):
        print(f"{name}: {', '.join(keys)}")


def count_actions() -> None:
    counts: Counter[tuple[str, str]] = Counter()
    left: dict[str, list[str]] = {}
    armed = 0
    for key in monster_ids():
        sheet = monster(key)
        armed += any("to_hit" in action and "damage" in action for action in sheet.get("actions", {}).values())
        for section in ("actions", "reactions", "legendary_actions"):
            for entry in srd.monsters()[key].get(section, ()):
                counts.update(rows := classify(entry, sheet))
                if any(column != "in full" for _, column in rows):
                    left.setdefault(entry["name"], []).append(key)

    print(f"{armed} of {len(monster_ids())} monsters have a working attack.\n")
    print(f"| | in the book | {' | '.join(COLUMNS)} | share in full |\n{'|---' * 6}|")
    for row in ROWS:
        cells = [counts[row, column] for column in COLUMNS]
        print(f"| {row} | {sum(cells)} | {' | '.join(map(str, cells))} | {cells[0] / sum(cells):.0%} |")
    cells = [sum(counts[row, column] for row in ROWS) for column in COLUMNS]
    print(f"| All | {sum(cells)} | {' | '.join(map(str, cells))} | {cells[0] / sum(cells):.1%} |\n")
    for name, keys in sorted(left.items()):
        print(f"{name}: {', '.join(keys)}")


if __name__ == "__main__":
    count_actions()
    count_traits()
