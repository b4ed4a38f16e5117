"""The short spellings of nodes, such as `hurt: 2d6 fire`."""

import re

# The field that a node's bare value stands for.
_BARE = {
    "heal": "dice", "end": "named", "fate": "becomes", "push": "feet", "use": "action", "restore": "of", "note": "text",
    "forbid": "what", "allow": "basic", "imbue": "tags", "see": "feet", "injure": "injury", "dispel": "ability",
}  # fmt: skip
_DICE_AND_TYPE = re.compile(r"(.*[0-9])\s+([^\W\d]{2,})")


def spelled_out(tag: str, value: object) -> object:
    if value is None or isinstance(value, dict):
        return value
    if tag == "hurt":
        found = _DICE_AND_TYPE.fullmatch(value.strip()) if isinstance(value, str) else None
        return {"dice": found[1], "type": found[2]} if found else {"dice": value}
    if tag == "apply":
        return {"effect": {"condition": value}}
    return {_BARE[tag]: value} if tag in _BARE else value
