"""The chance that this bout of dying ends in death: left alone, and after one act of help."""

from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction
from functools import cache, lru_cache
from typing import Literal, NamedTuple

from msgspec import msgpack
from msgspec.structs import replace

from hitcells.analysis.exact.outcomes import Enumerator, TooManyOutcomes
from hitcells.engine.model import features
from hitcells.engine.model.codec import dec_hook, enc_hook
from hitcells.engine.model.commands import ActNow, Heal, PlayRound, Potion, Set
from hitcells.engine.model.creature import Creature
from hitcells.engine.model.declarations import Act
from hitcells.engine.model.dice import Dice
from hitcells.engine.model.effects import End, Ongoing
from hitcells.engine.model.played import Activity
from hitcells.engine.model.ruleset import RuleSet
from hitcells.engine.model.sheet import Sheet
from hitcells.engine.model.state import State
from hitcells.engine.model.steps import Step
from hitcells.engine.queries import Scene, has, objection_to
from hitcells.engine.rules.d20 import check_bonus
from hitcells.engine.rules.legality import hindrance
from hitcells.engine.rules.roster import enlist
from hitcells.engine.rules.status import DEADLY_EXHAUSTION, TRACK_LENGTH, add_failures
from hitcells.engine.runner import new_state, open_scene, play
from hitcells.text import terms
from hitcells.text.language import Joined, Phrase, Problem
from hitcells.text.measures import dice_text, signed
from hitcells.text.names import Names

MOST_HEALS = 3  # Of its allies' healing actions, so many are weighed.
QUICK_RUNS = 4000  # A plain case takes a tenth of these; one that burns and is blessed, many times more.

_PATIENT, _HELPER = "patient", "helper"
_encode = msgpack.Encoder(enc_hook=enc_hook).encode
_decode = msgpack.Decoder(Creature, dec_hook=dec_hook).decode


HelpKind = Literal["medicine", "kit", "potion", "heal", "extinguish"]


class Help(NamedTuple):
    kind: HelpKind
    name: Phrase
    death: Fraction


class Chances(NamedTuple):
    death: Fraction
    helped: tuple[Help, ...]


def dying_scene(rules: RuleSet, successes: int = 0, failures: int = 0, exhaustion: int = 0) -> tuple[Scene, Creature]:
    """Someone alone at 0 HP, whose failures have already raised the DC where they do."""
    if not (0 <= successes < TRACK_LENGTH and 0 <= failures < TRACK_LENGTH):
        raise Problem(Phrase("One who is dying has from 0 to 2 successes, and as many failures."))
    if not 0 <= exhaustion < DEADLY_EXHAUSTION:
        raise Problem(Phrase("One who lives has from 0 to 5 levels of exhaustion."))
    scene = open_scene(new_state(rules, {_PATIENT: Sheet(exhaustion=exhaustion)}))
    patient = scene.creatures[_PATIENT]
    play(scene, Set(_PATIENT, status="dying", hp=0))
    patient.successes = successes
    add_failures(scene, patient, failures, "dying.saves")
    return scene, patient


def chances(scene: Scene, creature: Creature) -> Chances:
    """The chance to die with no help, and with each kind of help given once, before its next turn.

    Its exhaustion, fire, bleeding and effects count. This must not hold up a table, so a help whose outcomes are too
    many is left out, and `TooManyOutcomes` is raised if even those of the creature left alone are.
    """
    aids = list(_aids(scene, creature))
    commands = tuple((aid.command, aid.medicine) for aid in aids)
    alone, *helped = _deaths(scene.rules, _case(scene.state, creature), commands)
    if alone is None:
        raise TooManyOutcomes
    pairs = zip(aids, helped, strict=True)
    return Chances(alone, tuple(Help(aid.kind, aid.name, death) for aid, death in pairs if death is not None))


class _Aid(NamedTuple):
    kind: HelpKind
    name: Phrase
    command: Step
    medicine: int = 0  # The helper's bonus.


def _aids(scene: Scene, patient: Creature) -> Iterator[_Aid]:
    if has(patient, "burning"):  # No other help holds until the fire is out.
        yield _Aid(
            "extinguish", terms.BASIC_ACTIONS["extinguish"], ActNow(_HELPER, Act(do="extinguish", target=_PATIENT))
        )
        return
    allies = [
        ally for ally in scene.creatures.values() if ally.sheet.side == patient.sheet.side and ally.status == "up"
    ]
    bonus = max((check_bonus(ally, "wis", "medicine") for ally in allies), default=0)
    medicine = Joined((terms.SKILLS["medicine"], signed(bonus)), " ")
    yield _Aid("medicine", medicine, ActNow(_HELPER, Act(do="medicine", target=_PATIENT)), bonus)
    yield _Aid("kit", terms.BASIC_ACTIONS["kit"], ActNow(_HELPER, Act(do="kit", target=_PATIENT)))

    kind = next(kind for kind, dice in scene.health.potions.items() if dice.highest)
    yield _Aid("potion", terms.POTIONS[kind], Potion(_PATIENT, kind))

    heals: dict[Dice, Phrase] = {}
    for ally in allies:
        for name, activity in ally.sheet.played.actions.items():
            dice = _healing(activity)
            if dice and not (hindrance(scene, ally, Act(use=name)) or objection_to(scene, ally, activity, patient)):
                heals.setdefault(dice, Names({ally.id: ally.sheet}).action(ally.id, name))
    for dice in sorted(heals, key=lambda dice: dice.highest)[:MOST_HEALS]:
        yield _Aid("heal", Joined((heals[dice], dice_text(dice)), " "), Heal(_PATIENT, dice))


def _healing(activity: Activity) -> Dice | None:
    """The dice by which it heals another."""
    nodes = (node for node in activity.do if isinstance(node, features.Heal) and not activity.span.self_only)
    return next((node.dice for node in nodes if node.way == "heal" and node.to == "target"), None)


def _case(state: State, creature: Creature) -> bytes:
    """The creature with no name and no past, so that like cases share one answer."""
    sheet = replace(creature.sheet, name="", name_ru="", notes="", actions={}, traits={}, skills={}, potions=None)
    patient = Creature(
        _PATIENT,
        sheet,
        hp=creature.hp,
        hit_dice=0,
        status=creature.status,
        temp_hp=creature.temp_hp,
        exhaustion=creature.exhaustion,
        effects=tuple(_unowned(state, creature, ongoing) for ongoing in creature.effects),
        injuries=creature.injuries,
        successes=creature.successes,
        failures=creature.failures,
        death_dc=creature.death_dc,
        still_bloodied=creature.still_bloodied,
        burning_turns=creature.burning_turns,
        uses_spent=creature.uses_spent,
    )
    return _encode(patient)


def _unowned(state: State, creature: Creature, ongoing: Ongoing) -> Ongoing:
    ends = ongoing.ends and _from_now(state, creature, ongoing.ends)
    return replace(ongoing, ends=ends, source=None, concentration=False, round=0)


def _from_now(state: State, creature: Creature, ends: End) -> End:
    if ends.at == "clock":
        return End("clock", ends.number - state.clock)
    if ends.creature is None:
        return End(ends.at, ends.number - state.round + 1)
    if ends.creature == creature.id:
        return End(ends.at, ends.number - creature.turns, _PATIENT)
    return End("round_end", 1)  # Another's next turn comes within a round.


@lru_cache(maxsize=1024)
def _deaths(rules: RuleSet, case: bytes, aids: tuple[tuple[Step, int], ...]) -> list[Fraction | None]:
    """Left alone, and then after each aid. None where the runs gave out."""
    enumerator = Enumerator(QUICK_RUNS)

    @cache
    def left_alone(case: bytes) -> Fraction:
        """Every round adds a success or a failure, so this goes five rounds deep at the most."""
        patient = _decode(case)
        if patient.status != "dying":
            return Fraction(patient.status == "dead")
        return after(State(rules, {_PATIENT: patient}), PlayRound())

    def after(state: State, command: Step) -> Fraction:
        ends = enumerator.outcomes(state, command)
        return sum((chance * left_alone(_case(end, end.creatures[_PATIENT])) for end, _, chance in ends), Fraction(0))

    deaths: list[Fraction | None] = []
    with suppress(TooManyOutcomes):
        deaths.append(left_alone(case))
        for aid, medicine in aids:
            scene = open_scene(State(rules, {_PATIENT: _decode(case)}))
            enlist(scene, _HELPER, Sheet(skills={"medicine": medicine}, kit_uses=1))
            deaths.append(after(scene.state, aid))
    return deaths + [None] * (1 + len(aids) - len(deaths))
