"""An item's description, with the numbers and names that Foundry fills in when it shows one."""

import re

from hitcells.content.character import Fields, average
from hitcells.content.vocabulary import ABILITY_NAMES, ABILITY_WORDS, DAMAGE_WORDS, dice_or_none
from hitcells.importers.actions import Damage
from hitcells.importers.foundry.uses import ItemUse
from hitcells.importers.loose import Loose
from hitcells.importers.markup import MAX_PROSE, squeezed, without_html

_SECRET = re.compile(r"<section[^<>]{0,80}secret[^<>]{0,80}>(.*?)(?:</section>|$)", re.DOTALL)
_ENRICHER = re.compile(
    r"(?:\[\[(?P<command>[^\[\]]{1,200})\]\]|[@&]\w{1,20}\[(?P<link>[^\[\]]{1,200})\])(?:\{(?P<label>[^{}]{0,200})\})?"
)


def describe(use: ItemUse, ways: dict[str, Fields]) -> str:
    # The old monsters keep their rules in a secret section, and a line of flavour outside it.
    source = use.description[: 2 * MAX_PROSE]
    secret = _SECRET.search(source) if use.actor.is_npc else None
    text = without_html(secret[1] if secret else source)
    text = re.sub(r"to hit,[ ,]*(?=\d+ ft)", "to hit, reach ", text)  # They also lack this word.
    return squeezed(_ENRICHER.sub(lambda found: _filled(found, use, ways), text))


def attack_line(ways: dict[str, Fields]) -> str:
    """An attack as a stat block would print it."""
    return f"{_aim(ways)}. Hit: {_damage(_parts(ways['']))} damage."


def _aim(ways: dict[str, Fields]) -> str:
    reach, distance = (next((way[key] for way in ways.values() if key in way), None) for key in ("reach", "range"))
    kinds = "Melee or Ranged" if reach and distance else "Melee" if reach else "Ranged"
    spans = " or ".join(
        filter(None, (reach and f"reach {reach} ft.", distance and "range {}/{} ft.".format(*distance)))
    )
    means = "Spell" if ways[""]["kind"] == "spell" else "Weapon"
    return f"{kinds} {means} Attack: {ways['']['to_hit']:+} to hit, {spans}, one target"


def _parts(action: Fields) -> list[Damage]:
    parts = (action, *action.get("extra", ()))
    return [Damage(dice, part.get("type")) for part in parts if (dice := dice_or_none(part.get("damage", "")))]


def _damage(parts: list[Damage]) -> str:
    told = ((f"{average(dice)} ({dice})" if dice.terms else str(dice), kind) for dice, kind in parts)
    return " damage plus ".join(f"{amount} {kind or ''}".strip() for amount, kind in told)


def _filled(found: re.Match[str], use: ItemUse, ways: dict[str, Fields]) -> str:
    if found["link"]:
        return found["label"] or found["link"].split(" apply=")[0].rpartition("=")[2].rpartition(".")[2]
    command, _, rest = found["command"].strip().partition(" ")
    if command == "lookup":
        return _looked_up(rest, use) or found["label"] or ""
    if found["label"]:
        return found["label"]
    match command:
        case "/attack":
            return _aim(ways) if "to_hit" in ways.get("", ()) else rest
        case "/damage" | "/healing" | "/heal":
            told = _damage(_rolled(rest, use, ways))
            return f"Hit: {told} damage" if "extended" in rest else told
        case "/save":
            dc, ability = re.search(r"\b\d{1,2}\b", rest), ABILITY_WORDS.find(rest)
            save = (
                (use.save_fields() if use.save else {})
                | ({"dc": dc[0]} if dc else {})
                | ({"save": ability} if ability else {})
            )
            told = f"DC {save.get('dc', '')} {ABILITY_NAMES.get(save.get('save', ''), '')}"
            return f"{told} saving throw" if "long" in rest else told
        case "/item":
            named = (item["name"].text for item in use.actor.items if rest.endswith(f".{item['_id'].text}"))
            return next(named, rest)
    return rest if command.startswith("/") else found["command"]


def _rolled(options: str, use: ItemUse, ways: dict[str, Fields]) -> list[Damage]:
    written = re.search(r"\d{0,4}d\d{1,4}(?: ?[-+] ?(?:\d{1,4}|@[\w.]+))*", re.sub(r"activity=\S+", "", options))
    if written:
        return [Damage(use.roll(written[0]), DAMAGE_WORDS.find(options))]
    activity = _activity(options, use)
    if activity and activity.raw is not use.attack.raw:
        return use.damage(activity)
    # After an attack's own line, a second mention is the damage of the save that follows it.
    return use.damage(use.save) if use.save and "extended" not in options else _parts(ways.get("", {}))


def _activity(options: str, use: ItemUse) -> Loose:
    named = re.search(r"activity=(\w+)", options)
    return use.fields["activities"][named[1]] if named else Loose()


def _looked_up(options: str, use: ItemUse) -> str:
    path = options.partition(" ")[0].removeprefix("@")
    if path == "name":
        name = str(use.actor.creature.sheet.get("name", ""))
        return name.lower() if "lowercase" in options else name
    if path.startswith("save.dc") and use.save:
        return str(use.save_fields()["dc"])
    value = use.variable(path.lower())
    return (_activity(options, use) or use.main)[path].text or ("" if value is None else Loose(value).text)
