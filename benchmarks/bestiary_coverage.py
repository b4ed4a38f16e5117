"""Prints how much of the SRD bestiary the engine runs: the table of docs/bestiary.md.

The denominators come from the book's prose, so an action that the reader missed counts against it.
"""

import json
import re
from collections import Counter
from typing import Any

from hitcells.content import srd
from hitcells.content.bestiary import monster, monster_ids

ROWS = ("Attacks", "Multiattacks", "Save actions", "On-hit saves", "Other actions")
COLUMNS = ("in full", "in part", "text only")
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


def main() -> None:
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
    main()
