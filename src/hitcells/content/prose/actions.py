"""All the actions of one creature, which may name each other."""

import re
from collections.abc import Iterable, Mapping

import msgspec
from msgspec.structs import replace

from hitcells.content.character import Fields
from hitcells.content.prose import russian_routines
from hitcells.content.prose.attacks import Way, read_attack
from hitcells.content.prose.draft import ANYONE, Draft, merged, terms
from hitcells.content.prose.multiattack import read_multiattack
from hitcells.content.prose.names import mean_damage
from hitcells.content.prose.passage import Passage, action_id, bare_name, qualified, read_heading, unused_id
from hitcells.content.prose.references import read_borrowed
from hitcells.content.prose.saves import read_boon, read_call
from hitcells.content.prose.wording import find, split
from hitcells.content.vocabulary import folded, is_russian
from hitcells.engine.model.codec import enc_hook
from hitcells.engine.model.effects import USUAL_DC
from hitcells.engine.model.features import Note
from hitcells.engine.model.sheet import Action
from hitcells.engine.model.when import Who

MAX_NAME = 120
MAX_ID = 50

# "Sleep Breath." in the midst of a passage heads one of its options.
_OPTION = re.compile(r"(?<=[.:])\s+((?:[A-Z][a-z]+ ){1,3}[A-Z][a-z]+)\.\s")
_MULTIATTACK = r"^\s*(?:multi-? ?attack|мульти ?атак|множественн\w+ атак|серия атак|многократн\w+ атак)"
_LEFT_TO_THE_GM = Action(kind="other", manual=True)

# The ways of attacking that are not chosen: when each is taken, and when the usual one is.
_FORCED = {
    "half hit points": (Who(has=("half_or_less",)), Who(lacks=("half_or_less",))),
    "enlarged": (Who(under=("enlarged",)), Who(not_under=("enlarged",))),
}
# In Russian, a way's name and the ending of its id.
_RUSSIAN_WAYS = {
    "two hands": ("двумя руками", "two_handed"),
    "thrown": ("бросок", "thrown"),
    "ranged": ("на расстоянии", "thrown"),
    "half hit points": ("половина хитов", "half_hit_points"),
    "enlarged": ("увеличенный", "enlarged"),
}


def read_actions(passages: Iterable[Passage]) -> dict[str, Action]:
    """Return the actions by id: the natural opportunity attack, then multiattacks, then the rest in order."""
    ordered = sorted(passages, key=lambda passage: (passage.cost != "action", _is_multiattack(passage)))
    actions: dict[str, Action] = {}
    for passage in ordered:
        _add_passage(actions, passage)
    first = [*_natural_attack(actions), *(key for key, action in actions.items() if action.multiattack)]
    return {key: actions[key] for key in (*first, *actions)}


def as_fields(action: Action) -> Fields:
    """Return it as a scenario file spells it. A save states its DC even if that is the usual one."""
    fields: Fields = msgspec.json.decode(msgspec.json.encode(action, enc_hook=enc_hook))
    for part in (fields, *fields.get("on_hit", ())):
        if "save" in part:
            part.setdefault("dc", USUAL_DC)
    if action.multiattack:
        fields["multiattack"] = {key: str(n) if n.terms else n.bonus for key, n in action.multiattack.items()}
    return fields


def _add_passage(actions: dict[str, Action], passage: Passage) -> None:
    """Add an action for each way of using the passage. They spend the uses of the first."""
    name, limits = read_heading(passage.name)
    cost = None if passage.cost == "action" else passage.cost
    spent: Fields = {field: limits.pop(field) for field in ("uses", "per", "recharge") if field in limits}
    russian = is_russian(passage.text)
    for title, text in _options(name[:MAX_NAME], passage.text.strip()):
        stem = action_id(title[:MAX_ID] if russian else bare_name(title))
        added: dict[tuple[str, ...], str] = {}
        for number, way in enumerate(_read_ways(Passage(title, text, passage.cost), stem, actions)):
            label, key = _russian_label(title, stem, way, number) if russian else _label(title, way)
            key = added[way.qualifiers] = unused_id(
                f"{key}_{cost}" if key in actions and cost and not russian else key, actions
            )
            actions[key] = replace(way.action, name=label, text=text, cost=cost, **limits, **spent)
            if spent and "shares" not in spent:
                spent = {"shares": key}
        _link_forced_ways(actions, added)


def _label(title: str, way: Way) -> tuple[str, str]:
    return qualified(title, way.qualifiers), action_id(qualified(bare_name(title), way.qualifiers))


def _russian_label(title: str, stem: str, way: Way, number: int) -> tuple[str, str]:
    known = [_RUSSIAN_WAYS.get(each, (each, str(number + 1))) for each in way.qualifiers]
    return qualified(title, [name for name, _ in known]), "_".join([stem, *dict.fromkeys(end for _, end in known)])


def _link_forced_ways(actions: dict[str, Action], added: Mapping[tuple[str, ...], str]) -> None:
    """Whichever of a swarm's two bites is declared, it takes the one that its hit points allow."""
    for qualifiers, key in added.items():
        if qualifiers and qualifiers[-1] in _FORCED and (usual := added.get(qualifiers[:-1])):
            for own, other, who in zip((key, usual), (usual, key), _FORCED[qualifiers[-1]], strict=True):
                when = actions[own].when
                when = terms(merged((when and when.me) or ANYONE, who), (when and when.other) or ANYONE)
                actions[own] = replace(actions[own], when=when, instead=other)


def _options(name: str, text: str) -> list[tuple[str, str]]:
    """Split a passage that offers a choice, such as a metallic dragon's breaths, into the names and texts of each."""
    lead, *parts = _OPTION.split(text)
    if len(parts) < 4 or find(r"\bhit:", lead):
        return [(name, text)]
    return [(title, f"{lead}\n{title}. {body}") for title, body in zip(parts[::2], parts[1::2], strict=True)]


def _read_ways(passage: Passage, key: str, actions: Mapping[str, Action]) -> list[Way]:
    usable = {name: action for name, action in actions.items() if action.cost is None and not action.multiattack}
    # The lead of a choice is the same for all its options, and so says nothing of this one.
    text = re.sub(r"(?i)^the [\w ]+ uses one of the following[^\n]*\n", "", passage.text)
    sentences, draft, russian = split(text), Draft(key, usable), is_russian(text)
    if _is_multiattack(passage):
        ways = russian_routines.read_multiattack(sentences, usable) if russian else read_multiattack(sentences, usable)
    else:
        ways = read_attack(draft.copy(), sentences) or read_borrowed(draft, sentences)
    if ways:
        return ways
    if not read_call(draft, sentences):
        read_boon(draft, sentences)
    action = draft.finished()
    if action.save or action.damage or action.heal or action.effects or any(type(n) is not Note for n in action.do):
        return [
            Way((), replace(action, magical=bool(find(r"\bmagical(?:ly)?\b|this magic\b|\bмагическ|этой магии", text))))
        ]
    may_borrow = russian and passage.cost == "legendary"
    return (russian_routines.read_multiattack(sentences, usable) if may_borrow else []) or [Way((), _LEFT_TO_THE_GM)]


def _is_multiattack(passage: Passage) -> bool:
    return bool(find(_MULTIATTACK, folded(passage.name)))


def _natural_attack(actions: Mapping[str, Action]) -> list[str]:
    """Return the id of the hardest melee attack that can be made at any time, if there is one."""
    usual: dict[str, str] = {}
    for key, action in actions.items():
        if action.kind == "melee" and action.to_hit is not None and action.cost is None:
            usual.setdefault(bare_name(action.name), key)

    def rank(key: str) -> tuple[bool, float]:
        action = actions[key]
        who = action.when and action.when.other
        needs_setting_up = who and (who.has or who.has_any or who.mine)
        return bool(action.recharge or action.uses or needs_setting_up), -mean_damage(action)

    return sorted(usual.values(), key=rank)[:1]
