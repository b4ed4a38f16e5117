"""An item's description, with the numbers and names that Foundry fills in when it shows one."""

import re

from hitcells.content.character import Fields, average
from hitcells.content.vocabulary import ABILITY_NAMES, ABILITY_WORDS, DAMAGE_WORDS, dice_or_none
from hitcells.importers.actions import Damage
from hitcells.importers.foundry.uses import ItemUse
from hitcells.importers.loose import Loose
from hitcells.importers.markup import MAX_PROSE, squeezed, without_html
from hitcells.text.language import Problem

_SECRET = re.compile(r"<section[^<>]{0,80}secret[^<>]{0,80}>(.*?)(?:</section>|$)", re.DOTALL)
_ENRICHER = re.compile(
    r"(?:\[\[(?P<command>(?:[^\[\]]|\[[^\[\]]{0,40}\]){1,200})\]\]|[@&]\w{1,20}\[(?P<link>[^\[\]]{1,200})\])"
    r"(?:\{(?P<label>[^{}]{0,200})\})?"
)
_ROLLS = ("/r", "/roll", "/gmr", "/gmroll", "/br", "/blindroll", "/pr", "/sr")
_ATTACK = re.compile(r"(?:attack(?: roll)?|атак[аи][^.:]{0,40}): ?[-+]\d|[-+]\d+ к попад", re.IGNORECASE)
_HIT = re.compile(r"\bHit:")
_ECHOED_BONUS = re.compile(r"([-+]\d+) \([-+]?\d+\)(?= to hit| к попад)")


def describe(use: ItemUse, ways: dict[str, Fields]) -> str:
    # The old monsters keep their rules in a secret section, and a line of flavour outside it.
    source = use.description[: 2 * MAX_PROSE]
    secret = _SECRET.search(source) if use.actor.is_npc else None
    text = without_html(secret[1] if secret else source)
    text = re.sub(r"to hit,[ ,]*(?=\d+ ft)", "to hit, reach ", text)  # They also lack this word.
    return squeezed(_ECHOED_BONUS.sub(r"\1", _ENRICHER.sub(lambda found: _filled(found, use, ways), text)))


def as_printed(text: str, ways: dict[str, Fields]) -> str:
    """An attack's prose, with whatever it lacks of a stat block's first two sentences."""
    if _ATTACK.search(text):
        return text
    if hit := _HIT.search(text):
        return f"{_aim(ways)}. {text[hit.start() :]}"
    # The prose knows best when a further part is dealt.
    parts = _parts(ways[""])
    parts[1:] = [part for part in parts[1:] if part.type not in DAMAGE_WORDS.find_all(text)]
    return f"{_aim(ways)}. {f'Hit: {_damage(parts)} damage.' if parts else ''}\n{text}".strip()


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
        if found[0].startswith("@Embed") and (told := _embedded(found["link"], use)):
            return told
        return found["label"] or found["link"].split(" apply=")[0].rpartition("=")[2].rpartition(".")[2]
    command, _, rest = found["command"].strip().partition(" ")
    if command == "lookup":
        return _looked_up(rest, use) or found["label"] or ""
    if (command in _ROLLS or not command.startswith("/")) and (
        rolled := _inline_roll(rest if command in _ROLLS else found["command"], use)
    ):
        # A label that holds no number, such as "poison", would hide the dice.
        return found["label"] if re.search(r"\d", found["label"] or "") else f"{rolled} {found['label'] or ''}".strip()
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


def _inline_roll(formula: str, use: ItemUse) -> str:
    """Its dice, or the bonus alone if it is a d20's."""
    try:
        dice = use.roll(formula.partition("#")[0])
    except Problem:
        return ""
    is_test = list(dice.sides) == [20] and re.search("[-+]", formula)
    return f"{dice.bonus:+}" if is_test or formula.startswith("+") else re.sub(r"(?<=\d)([-+])", r" \1 ", str(dice))


def _rolled(options: str, use: ItemUse, ways: dict[str, Fields]) -> list[Damage]:
    written = re.search(r"\d{0,4}d\d{1,4}(?: ?[-+] ?(?:\d{1,4}|@[\w.]+))*", re.sub(r"activity=\S+", "", options))
    if written:
        return [Damage(use.roll(written[0]), DAMAGE_WORDS.find(options))]
    activity = _activity(options, use)
    if activity and activity.raw is not use.attack.raw:
        return use.damage(activity)
    # After an attack's own line, a second mention is the damage of the save that follows it.
    return use.damage(use.save) if use.save and "extended" not in options else _parts(ways.get("", {}))


def _embedded(link: str, use: ItemUse) -> str:
    activity = use.fields["activities"][link.split()[0].rpartition(".")[2]] if link.strip() else Loose()
    return " ".join(filter(None, (activity["name"].text, without_html(activity["description.value"].text))))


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
