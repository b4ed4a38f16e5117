"""What somebody who only watches sees of an event. An event that is not named here shows nothing."""

from hitcells.engine.model import events as e
from hitcells.engine.model.names import Ability, Condition, Skill
from hitcells.text import features, scenery, terms
from hitcells.text.language import Joined, Phrase
from hitcells.text.lines import Line, about
from hitcells.text.names import Names
from hitcells.text.refusals import LAPSES
from hitcells.text.scenery import Wording

VISIBLE_CONDITIONS: frozenset[Condition] = frozenset({
    "blinded", "frightened", "grappled", "incapacitated", "invisible", "paralyzed", "petrified", "prone", "restrained",
    "stunned", "unconscious", "bloodied", "burning", "soaked", "frozen", "dodging", "on_feet", "disarmed",
})  # fmt: skip


def glimpse(event: e.Event, names: Names) -> Line | None:
    """Tell an event with none of a creature's numbers, or return None if there is nothing to see."""
    if getattr(event, "creature", None) in names.unseen:
        return None
    seen = _scene(event, names) or _deed(event, names) or _feature(event, names) or _state(event, names)
    return Line(*seen, event.clause) if seen else None


def _scene(event: e.Event, names: Names) -> Wording | None:
    # A step's heading is left out: empty steps are skipped, so it would betray an unseen creature.
    if isinstance(event, scenery.Course):
        return scenery.course(event, names)
    return scenery.sight(event, names) if isinstance(event, scenery.Sight) else None


def _deed(event: e.Event, names: Names) -> Wording | None:
    match event:
        case e.AttackRolled() if event.target not in names.unseen:
            result, tone = scenery.attack_result(event)
            facts = Joined((scenery.attack_name(event, names), result))
            return about(names.aimed(event.creature, event.target), facts), tone
        case e.ActionTaken():
            who = names.aimed(event.creature, *(target for target in event.targets if target not in names.unseen))
            return about(who, names.act(event.creature, event.use, event.do)), "plain"
        case e.ActionReadied():
            return about(names.creature(event.creature), Phrase("waits for the right moment")), "plain"
        case e.PotionDrunk():
            return about(names.creature(event.creature), Phrase("drinks a potion")), "plain"
        case e.KitUsed() if event.target not in names.unseen:
            return about(names.aimed(event.creature, event.target), terms.BASIC_ACTIONS["kit"]), "plain"
        case e.CheckMade(noticed=True):
            return _look_of_check(names.creature(event.creature), event.ability, event.skill), "plain"
    return None


def _feature(event: e.Event, names: Names) -> Wording | None:
    """What a feature is seen to do. It is named only where somebody has chosen to use it on another."""
    fact: Phrase
    match event:
        case e.FeatureUsed(clause="turn.after-roll") if event.target and event.target not in names.unseen:
            return about(names.aimed(event.creature, event.target), names.why(event.cause)), "plain"
        case e.ActionLapsed(reason="countered"):
            fact = LAPSES["countered"]
        case e.ActionLapsed(reason="prevented"):
            fact = Phrase(
                "{action} lapses: {reason}",
                action=names.act(event.creature, event.use, event.do),
                reason=LAPSES["prevented"],
            )
        case e.Unaffected() if event.origin and event.origin.owner not in names.unseen:
            fact = features.unaffected_in_sight(event)
        case e.Damaged(total=0) if any("immune" in part.defences for part in event.parts):
            fact = Phrase("is unharmed: immune")
        case e.Healed(clause="feature.regeneration"):
            return about(names.creature(event.creature), Phrase("its wounds close")), "good"
        case e.Pushed():
            fact = features.PUSHES[event.way]
        case e.FormChanged():
            return features.tell(event, names, with_numbers=False)
        case _:
            return None
    return about(names.creature(event.creature), fact), "plain"


def _state(event: e.Event, names: Names) -> Wording | None:
    fact: Wording
    match event:
        case e.Damaged() if event.total > event.absorbed:
            fact = Phrase("takes a wound"), "harm"
        case e.CellLost():
            fact = Phrase("grows weaker"), "harm"
        case e.Healed():
            fact = Phrase("receives healing"), "good"
        # Dying and stable look the same, and a hit on one who is down must not tell them apart.
        case e.StatusChanged(status="dying") if event.clause != "dying.hit":
            fact = Phrase("falls unconscious"), "grave"
        case e.StatusChanged(status="up" | "dead"):
            fact = scenery.STATUS_CHANGES[event.status]
        case e.InjuryChanged(present=True):
            fact = terms.INJURIES[event.injury], "harm"
        case e.MarkChanged() if event.condition in VISIBLE_CONDITIONS:
            fact = scenery.change(terms.CONDITIONS[event.condition], event.condition, event.present)
        case e.EffectStarted() | e.EffectEnded() if (shown := event.ongoing.effect.condition) in VISIBLE_CONDITIONS:
            fact = scenery.change(terms.CONDITIONS[shown], shown, isinstance(event, e.EffectStarted))
        case _:
            return None
    return about(names.creature(event.creature), fact[0]), fact[1]


def _look_of_check(who: Phrase, ability: Ability, skill: Skill | None) -> Phrase:
    """Say what a check looks like, but not what it is for or how it went. [checks.open]"""
    if skill in ("insight", "perception"):
        return Phrase("{who} is searching for something", who=who)
    looks: dict[Ability, Phrase] = {
        "str": Phrase("{who} is straining at something", who=who),
        "dex": Phrase("{who} is moving with care", who=who),
        "con": Phrase("{who} is enduring something", who=who),
        "int": Phrase("{who} is deep in thought", who=who),
        "wis": Phrase("{who} is studying something closely", who=who),
        "cha": Phrase("{who} is trying to make an impression", who=who),
    }
    return looks[ability]
