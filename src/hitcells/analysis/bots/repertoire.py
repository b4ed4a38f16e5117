"""A sheet's actions, sorted once by what a bot can do with them."""

from typing import Literal

from hitcells.analysis.bots import fine_print, worth
from hitcells.analysis.bots.written import (
    attack_count,
    is_attack,
    is_hostile,
    longest_range,
    most_targets,
    normal_range,
    own_dice,
    upcast_dice,
)
from hitcells.engine.model.creature import Creature
from hitcells.engine.model.names import HOUR, CreatureId
from hitcells.engine.model.sheet import Action, Sheet
from hitcells.engine.queries import ADJACENT, counted_as, uses_left

ANY = 10**7  # Feet, or targets.
ALL_DAY = 8 * HOUR

Use = Literal["harm", "heal", "stabilise", "boon", "rider"]

_AVERAGE = Sheet(ac=14)


class Ploy:
    """An action, with one of the slots that it can be cast with."""

    def __init__(self, creature: Creature, name: str, slot: int | None) -> None:
        sheet = self.sheet = creature.sheet
        action = self.action = sheet.actions[name]
        self.name = name
        self.slot = slot
        self.counted = uses_left(creature, name) is not None
        recharges = sheet.actions.get(counted_as(creature, name), action).recharge is not None
        # What it uses up for good, as the hit points that it must be worth beyond a free action.
        self.price = 2 * slot if slot and sheet.slots else int(self.counted and not recharges and action.per != "turn")

        pieces = [part for part, _ in worth.parts(sheet, action)] or [action]
        attacks = [piece for piece in pieces if is_attack(piece)]
        self.strikes = _strikes(sheet, action, slot)
        self.catches = 1 if attacks else min(most_targets(action, slot) or ANY, _caught(action))
        # A dragon's Frightful Presence goes with its bite and claws, but reaches further.
        self.sweeps = min((p.max_targets or _caught(p) for p in pieces if attacks and not is_attack(p)), default=0)
        self.near = min(_feet(piece, normal_range(piece)) for piece in attacks or pieces)
        self.far = min(_feet(piece, longest_range(piece)) for piece in attacks or pieces)
        self.shoots = any(piece.kind != "melee" and piece.reach is None and not piece.unerring for piece in attacks)
        self.is_weapon = any(piece.kind != "spell" for piece in attacks)

        self.needs = fine_print.need_of(action)
        self.victim = fine_print.victim_of([piece for piece in pieces if is_hostile(piece)])
        self.once_each = any(map(fine_print.leaves_immune, pieces))
        self.worn_down = fine_print.for_the_worn_down(action)
        # The parts of a multiattack that may have run out, like a chimera's breath.
        self.spends = [
            part for part in action.multiattack if part in sheet.actions and uses_left(creature, part) is not None
        ]
        self.has_terms = self.worn_down is not None or bool(self.spends)
        self.stopped_by = fine_print.stopped_by(action)
        self.damage_types = {kind for piece in pieces for _, kind in own_dice(piece, None)}

        more = action.upcast.heal if action.upcast else None
        self.heals = worth.mean(action.heal and upcast_dice(action, action.heal, more, slot))
        self._against: dict[CreatureId, tuple[float, float]] = {}

    def against(self, target: Creature) -> tuple[float, float]:
        """The damage that it should deal to the target, and the turns that it should cost it."""
        if (found := self._against.get(target.id)) is None:
            sheet, action = self.sheet, self.action
            found = worth.damage(sheet, action, self.slot, target.sheet), worth.hold(sheet, action, target.sheet)
            if not fine_print.can_affect(action, target.sheet):
                found = 0, 0
            self._against[target.id] = found
        return found


class Repertoire:
    def __init__(self, creature: Creature) -> None:
        sheet = creature.sheet
        # For each action, its ploys from the lowest slot up.
        self.by_use: dict[Use, list[list[Ploy]]] = {"harm": [], "heal": [], "stabilise": [], "boon": [], "rider": []}
        self.wards: list[str] = []  # Such as Mage Armor: cast at breakfast.
        self.unused: list[str] = []
        for name, action in sheet.actions.items():
            if name in sheet.played.powers:
                continue
            use = _use(sheet, action)
            if use == "boon" and _lasts_all_day(action):
                self.wards.append(name)
            elif use is not None and (slots := _slots(sheet, action)):
                self.by_use[use].append([Ploy(creature, name, slot) for slot in slots])
            elif action.trigger != "hit":
                self.unused.append(name)

        # Attacks that it can make turn after turn.
        self.staples = [ploys[0] for ploys in self.by_use["harm"] if _is_staple(ploys[0])]
        best = max(self.staples, key=_threat, default=None)
        self.threat = max([_threat(ploys[0]) for ploys in self.by_use["harm"]], default=0) / 2
        self.threat += _threat(best) / 2 if best else 0
        self.aimed_threat = _threat(best) if best and best.strikes else 0  # The part that a better roll helps.
        self.attacks = best.strikes if best and best.is_weapon else 0
        self.closes_in = best is not None and not best.shoots and best.far < 4 * ADJACENT
        self.reach = max([p.near for p in self.staples if p.action.kind == "melee"], default=0)
        self.hunts_in_pack = fine_print.has_pack_tactics(sheet)
        self.costs = {cost for ploys in self.by_use.values() for ploy, *_ in ploys for cost in _costs(ploy.action)}

        # With nothing else to weigh, its choice depends on the target alone.
        others = sum(len(ploys) for use, ploys in self.by_use.items() if use != "stabilise") - len(self.staples)
        varies = any(ploy.sweeps or ploy.has_terms for ploy in self.staples)
        self.is_plain = not (others or creature.potions or self.hunts_in_pack or varies)
        self.is_medic = bool(creature.kit_uses or self.by_use["stabilise"]) or any(
            not ploy.action.self_only for ploy, *_ in self.by_use["heal"]
        )


def _use(sheet: Sheet, action: Action) -> Use | None:
    if action.cost == "reaction":
        return None  # The engine offers these when their time comes.
    if action.cost == "rider":
        return "rider"
    if action.heal is not None or action.pool:
        regenerates = action.cost == "free" and action.self_only and action.heal is not None
        return "boon" if regenerates else "heal"
    if any(effect.condition == "invisible" and effect.once for effect in action.effects):
        return None  # It is for hiding, and would end with the first attack.
    if action.stabilises:
        return "stabilise"
    if not action.self_only and (worth.damage(sheet, action, None, _AVERAGE) or worth.hold(sheet, action, _AVERAGE)):
        return "harm"
    helps = action.temp_hp is not None or any(
        worth.boon(effect, 1, 1, 1) > 0 or effect.advantage for effect in action.effects
    )
    return "boon" if helps and not is_hostile(action) else None


def _slots(sheet: Sheet, action: Action) -> list[int | None]:
    if action.slot is None or not sheet.slots:
        return [action.slot]
    return [level for level in sorted(sheet.slots) if level >= action.slot]


def _costs(action: Action) -> tuple[str, str]:
    return action.cost or "action", action.again or action.cost or "action"


def _lasts_all_day(action: Action) -> bool:
    lasting = all((effect.duration or 0) >= ALL_DAY for effect in action.effects)
    return bool(action.effects) and lasting and not action.concentration


def _is_staple(ploy: Ploy) -> bool:
    action = ploy.action
    lasts = action.concentration or action.sustained or (action.effects and not ploy.strikes)
    is_limited = ploy.price or ploy.counted or ploy.spends or ploy.victim or ploy.once_each
    return action.cost in ("action", None) and not (is_limited or lasts) and ploy.catches == 1


def _threat(ploy: Ploy) -> float:
    return worth.damage(ploy.sheet, ploy.action, ploy.slot, _AVERAGE)


def _strikes(sheet: Sheet, action: Action, slot: int | None) -> int:
    """The attacks that it is sure to make."""
    if not action.multiattack:
        return attack_count(action, slot) if is_attack(action) else 0
    parts = [(sheet.actions.get(name), times.lowest) for name, times in action.multiattack.items()]
    return sum(part.count * max(0, times) for part, times in parts if part and is_attack(part))


def _caught(action: Action) -> int:
    """How many enemies an area catches, with no map to ask."""
    if action.area is None:
        return ANY
    if action.range is not None and action.range[0] > action.area:
        return max(1, action.area // 5)  # A burst, put where it does most.
    return max(2, action.area // 30) if " line" in action.text else 1 + action.area // 10


def _feet(action: Action, stated: int | None) -> int:
    return stated if stated is not None else ADJACENT if action.kind == "melee" else ANY
