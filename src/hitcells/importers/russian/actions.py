"""The actions of a Russian stat block."""

import re
from collections.abc import Iterable

from hitcells.content.character import Fields
from hitcells.content.prose import Passage
from hitcells.content.ranges import MELEE_REACH
from hitcells.content.vocabulary import distances, folded
from hitcells.importers.actions import MAX_NAME, add_ways, damage_fields, ways_to_attack, without_blanks
from hitcells.importers.russian.damage import alternative, find_damage, summed
from hitcells.importers.russian.multiattack import add_multiattacks
from hitcells.importers.russian.saves import SAVE, read_effects, read_save, sentences

# A translated file's tags are spelled out in English, so those words stand amid the Russian.
_ATTACK = re.compile(
    r"(?:(?P<kind>[а-яa-z -]{0,60}(?:атак[аи]|attack|бой)[а-яa-z ,()-]{0,70}?)[:.]? ?(?:бонус:? ?)?)?"
    r"(?P<bonus>[-+–] ?\d{1,2}(?![\dкд])|\d{1,2}(?= к попад))",
    re.IGNORECASE,
)
_HIT = re.compile(r"(?:[Пп]ри )?(?:[Пп]опадани[еи]|Урон|Успех|Hit) ?[:.—-]|При попадании|Попадание")
_REACH = re.compile(r"(?:досяг\w*|reach)\.?:? ?(\d[^;]{0,12})")
_RANGE = re.compile(r"(?:дист|дальност|диапазон|расстояни|range)\w*\.?:? ?(\d[^;]{0,24})")
_WITHIN = re.compile(r"(?:в пределах|в радиусе|на расстоянии(?: до)?) (\d[^;]{0,12})")
_AREA = re.compile(
    r"(\d[\d,]{0,5}[- ]?(?:фут|фт|метр|м\b))[\w.]* (?:конус|лини|куб|сфер|радиус|эманац)"
    r"|(?:конус|лини|куб|сфер|эманац)\w* (?:шириной[^.]{0,16} и )?(?:длиной |радиусом |в )?(\d[^;]{0,12})"
)
# A proviso that nearly every target meets. Any other, such as a charge, leaves the rider to the GM.
_PLAIN_PROVISO = re.compile(
    r"если (?:цель\w?|это)(?![^.]{0,80}(?:перемест|двига|хит|уже|схваченн?а\w* и))[^.]{0,40}?(?:существ|размер|меньше)"
)
_LIMIT = re.compile(r"\(([^()]*(?:перезаря|восстан|/ ?д|в день|стоит|стоимость|действи)[^()]*)\)", re.IGNORECASE)


def read_actions(passages: Iterable[Passage]) -> dict[str, Fields]:
    """All the actions of one creature. What cannot be run keeps its text, and is `manual`."""
    actions: dict[str, Fields] = {}
    for passage in passages:
        name = " ".join(_LIMIT.sub("", passage.name).split())[:MAX_NAME]
        common = {"name": name, "text": passage.text, **_limits(passage)}
        ways = _attack(common, passage.text) or {"": _save_action(common, passage.text)}
        add_ways(actions, name, ways)
    add_multiattacks(actions)
    # The first melee action is the opportunity attack, which is never a multiattack.
    return dict(sorted(actions.items(), key=lambda entry: "to_hit" not in entry[1]))


def _limits(passage: Passage) -> Fields:
    fields: Fields = {} if passage.cost == "action" else {"cost": passage.cost}
    limits = folded(" ".join(_LIMIT.findall(passage.name)))
    if "отдых" in limits:
        fields |= {"uses": 1, "per": "short" if "коротк" in limits else "long"}
    elif recharge := re.search(r"(?:перезаря|восстан)\w*:? (?:на )?([1-6])", limits):
        fields["recharge"] = int(recharge[1])
    elif daily := re.search(r"(\d{1,2})(?: раза?)? ?(?:/|в) ?д", limits):
        fields["uses"] = int(daily[1])
    if cost := re.search(r"(\d) действи", limits):
        fields["legendary_cost"] = int(cost[1])
    return fields


def _attack(common: Fields, text: str) -> dict[str, Fields]:
    head = _ATTACK.match(text.replace("ё", "е"))
    if not head:
        return {}
    aim, hit = _split_at_hit(text[head.end() :])
    kind = folded(head["kind"] or "")
    reach, distance = (found and distances(found[1]) for found in (_REACH.search(aim), _RANGE.search(aim)))
    melee, ranged = re.search("рукопаш|ближ|melee", kind), re.search("дальн|дистанц|стрелк|ranged", kind)
    if not melee and not ranged:
        melee = None if distance and not reach else head
    if not ranged and not (reach and distance):
        reach, distance = reach or distance, None

    said = sentences(hit) or [""]
    two_handed = alternative(said[0], "двумя рук|двух рук|обеими рук|обеих рук|двуруч")
    at_range = alternative(said[0], "дальн|дистанц|на расстоянии")
    for other in sorted(filter(None, (two_handed, at_range)), key=lambda other: -other[1]):
        said[0] = said[0][: other[1]].rstrip(" ,") + said[0][other[2] :]

    attack = {**common, "to_hit": int(head["bonus"].replace(" ", "").replace("–", "-")), **_outcome(said)}
    return ways_to_attack(
        attack | ({"kind": "spell"} if re.search("заклин|spell", kind) else {}),
        reach=max(reach[0] if reach else 0, MELEE_REACH) if melee else None,
        distance=distance or (None if melee else reach),
        two_handed=two_handed[0] if two_handed else None,
        at_range=at_range[0] if at_range else None,
    )


def _split_at_hit(text: str) -> tuple[str, str]:
    """The folded aim, and what a hit does. Without «Попадание:» that starts at the damage or the next sentence."""
    if hit := _HIT.search(text):
        return folded(text[: hit.start()]), text[hit.end() :]
    starts = [part.start for part in find_damage(folded(text))] + [
        stop.end() for stop in re.finditer(r"\. (?=[А-ЯЁ])|$", text)
    ]
    return folded(text[: min(starts)]), text[min(starts) :]


def _outcome(said: list[str]) -> Fields:
    """What a hit does: its damage, and then a save or a condition."""
    save = SAVE.search(said[0])
    parts = summed(said[0], find_damage(said[0][: save.start() if save else None]))
    rest = said[0][parts[-1].end if parts else 0 :].strip(" ,.;")
    said = [rest, *said[1:]] if re.search(r"\w\w", rest) else said[1:]
    rider, whole = _rider(said) if said else ({}, True)
    fields = {**damage_fields([part.damage for part in parts]), "on_hit": [rider] if rider else [], "manual": not whole}
    return without_blanks(fields)


def _rider(said: list[str]) -> tuple[Fields, bool]:
    first = said[0].removeprefix("и ").removeprefix("а ")
    if plain := _PLAIN_PROVISO.match(first):
        first = first[plain.end() :]
    elif re.match("если|или|плюс|когда|при |пока", first):
        return {}, False

    start = next((index for index, line in enumerate([first, *said[1:2]]) if SAVE.search(line)), None)
    if start == 0 or (start and not said[1].startswith("если") and not read_effects(first)):
        rider, whole = read_save([first, *said[1:]][start:])
        extra = rider.pop("extra", None)
        return (rider if {"damage", "effects"} & set(rider) else {}), whole and not start and not extra
    effects = read_effects(first)
    return without_blanks({"effects": effects}), bool(effects) and len(said) == 1


def _save_action(common: Fields, text: str) -> Fields:
    said = sentences(text)
    starts = [index for index, line in enumerate(said) if SAVE.search(line)]
    save, whole = read_save(said[starts[0] :]) if starts else ({}, False)
    if not {"damage", "effects"} & set(save):
        return {"kind": "other", **common, "manual": True}
    aim = " ".join(said[: starts[0] + 1])
    area, within = _AREA.search(aim), _WITHIN.search(aim)
    size = area and distances(area[1] or area[2])
    distance = (within and distances(within[1])) or (size if re.search("конус|лини", aim) else None)
    many = area or re.search(r"кажд\w+ (?:\w+ )?(?:существ|цел|враг|гуманоид)|все существа", aim)
    reaches = {
        "area": size and size[0],
        "range": distance and list(distance),
        "max_targets": None if many else 1,
    }
    return without_blanks({"kind": "other", **common, **save, **reaches, "manual": not whole})
