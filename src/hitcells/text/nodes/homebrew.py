"""A feature of one's own in words, before it is fitted to any holder."""

from functools import partial

from msgspec.structs import replace

from hitcells.engine.model.effects import USUAL_DC
from hitcells.engine.model.homebrew import Homebrew, as_effect, given
from hitcells.engine.model.sheet import Sheet
from hitcells.text.language import Joined, Phrase
from hitcells.text.nodes.labels import FIELDS
from hitcells.text.nodes.sheets import account, name_in
from hitcells.text.nodes.tree import Teller
from hitcells.text.nodes.words import COSTS, Words

_FOLLOWS_THE_HOLDER = ("adds_modifier", "modifier_in_nodes", "grows", "more_attacks")
_PERIODS = {
    "turn": Words("turn", "за ход"),
    "short": Words("short rest", "до короткого отдыха"),
    "long": Words("long rest", "до продолжительного отдыха"),
    "never": Words("lifetime", "на всё время"),
}


def homebrew_account(key: str, own: Homebrew) -> Phrase:
    if own.kind == "condition":
        return Teller(partial(name_in, Sheet())).effect(as_effect(key, own))
    sheet = given(Sheet(), key, replace(own, fixed=True))
    ids = sorted(sheet.holds[key], key=lambda name: name != key)
    told = [_part(sheet, name, own.fixed, headed=name not in (key, f"{key}_rules")) for name in ids]
    follows = [FIELDS[flag] for flag in _FOLLOWS_THE_HOLDER if getattr(own, flag) and not own.fixed]
    fitting = Words("By its holder: {it}", "От владельца: {it}", it=Joined(tuple(follows), "; ")) if follows else None
    left = Phrase("The rest is up to the GM") if own.manual else None
    return Joined((*(each for each in told if str(each)), fitting, left), ". ")


def _part(sheet: Sheet, key: str, fixed: bool, headed: bool) -> Phrase:
    action, supply = sheet.actions.get(key), sheet.played.supplies.get(key)
    slot = Phrase("level {level} slot", level=action.slot) if action and action.slot else None
    uses = Words("{n} per {it}", "{n} {it}", n=supply.most, it=_PERIODS[supply.per]) if supply else None
    price = (COSTS.get(action.cost or "") if action else None, slot, uses)
    does = account(sheet, key, longest=None, stated_dc=fixed or (action is not None and action.dc != USUAL_DC))
    told = Joined((Joined(price) if any(price) else None, does if str(does) else None), "; ")
    return Joined((name_in(sheet, key), told), ": ") if headed else told
