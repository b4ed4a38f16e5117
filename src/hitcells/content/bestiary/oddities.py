"""The SRD's actions that are one of a kind.

What an entry states replaces what was read from the prose, but an effect on the monster itself is added.
"""

from collections.abc import Mapping

from msgspec.structs import asdict, replace

from hitcells.content.prose.boons import CHANGES_PLANE
from hitcells.content.prose.draft import merged
from hitcells.content.prose.lasting import CORRODED, END, ENGULFED, WITH_ITS_SOURCE
from hitcells.content.prose.wording import split
from hitcells.engine.model import features as f
from hitcells.engine.model.dice import parse_dice as dice
from hitcells.engine.model.names import DAY, HOUR, MINUTE, Condition
from hitcells.engine.model.sheet import Action
from hitcells.engine.model.when import When, Who

_BLANK = Action(kind="other")
_HELD = Who(mine=("grappled",))
_PRONE = f.Effect(condition="prone")


def _left(opening: str) -> f.Note:
    """The sentence that starts so is left to the GM."""
    return f.Note(text=opening)


def _does(*do: f.Do, targets: int | None = None, feet: int | None = None, when: When | None = None) -> Action:
    """With no `targets` it is aimed at nobody."""
    span = None if feet is None else (feet, feet)
    return Action(kind="other", self_only=targets is None, max_targets=targets, range=span, when=when, do=do)


def _parts(*conditions: Condition) -> tuple[f.Effect, ...]:
    return tuple(f.Effect(condition=condition) for condition in conditions)


def _guise(name: str, name_ru: str) -> Action:
    """It changes how one looks, and no number."""
    wears = f.Apply(effect=f.Effect(key="guise", name=name, name_ru=name_ru))
    return _does(f.If(when=When(me=Who(under=("guise",))), then=(f.Remove(named=("guise",)),), otherwise=(wears,)))


def _change_shape(challenge: str, *left: f.Note, casts: bool = False) -> Action:
    forms = f.Forms(types=("humanoid", "beast"), challenge=challenge)
    becomes = f.Become(to="me", forms=forms, effect=f.Effect(), keeps_mind=True, keeps_hp=True, casts=casts)
    back = f.Remove(named=("form",))
    return _does(f.If(when=When(me=Who(under=("form",))), then=(back,), otherwise=(becomes,)), *left)


def _calls(monsters: tuple[str, ...], count: str, duration: int | None) -> f.Summon:
    stays = f.Effect(duration=duration, rules=(WITH_ITS_SOURCE,))
    return f.Summon(to="me", forms=f.Forms(monsters=monsters), count=dice(count), effect=stays)


def _each_of_its_turns(*do: f.Do) -> f.On:
    return f.On(moment="source_turn_start", do=do)


_SMOTHERS = f.Save(ability="con", dc=14, fail=(f.Hurt(dice=dice("2d8+4"), type="bludgeoning"),))
_IN_THE_MOUND = replace(
    merged(ENGULFED, f.Effect(parts=_parts("blinded", "restrained"), rules=(_each_of_its_turns(_SMOTHERS),))),
    most_bearers=1,
)
_SLIPS_OUT = f.On(moment="ends", do=(f.Remove(to="me", named=("engulfed",), only_mine=True),))
_SLAMMED = f.Effect(key="slammed", name="Slammed once", name_ru="Получил первый удар", until="this_turn")
_SECOND_SLAM = f.If(
    when=When(other=Who(mine=("slammed",))),
    then=(f.Apply(effect=f.Effect(condition="grappled", dc=14, rules=(_SLIPS_OUT,))), f.Use(action="engulf")),
    otherwise=(f.Apply(effect=_SLAMMED),),
)
_SLAMS = When(tags=("hit",), actions=("slam",), other=Who(largest="medium"))

_SONG_SAVE = (f.Save(to="me", ability="wis", dc=11, success=(END,)),)
_LURED = f.Effect(
    condition="charmed",
    parts=_parts("incapacitated"),
    save="wis",
    dc=11,
    rules=(
        WITH_ITS_SOURCE,
        f.On(moment="damaged", when=When(other=Who(lacks=("source",))), do=_SONG_SAVE),
        f.On(moment="turn_start", when=When(source=Who(lacks=("able",))), do=(END,)),
    ),
)

_PULLED_UNDER = f.Effect(
    condition="grappled", dc=14, most_bearers=2, parts=_parts("restrained"),
    rules=(_each_of_its_turns(f.Hurt(dice=dice("2d8+4"), type="bludgeoning")),),
)  # fmt: skip


def _roar(number: int) -> Action:
    """Each leaves a mark for the next, until a long rest."""
    marks = tuple(f"roared_{each}" for each in range(1, number + 1))
    rested = f.On(moment="rests", when=When(tags=("long_rest",)), do=(END,))
    roared = f.Effect(key=marks[-1], on_self=True, rules=(rested,))
    when = When(me=Who(under=marks[-2:-1], not_under=marks[-1:]), other=Who(lacks=("deafened",)))
    return Action(kind="other", when=when, effects=(roared,))


_ANIMATES = _does(_calls(("treant",), "2", DAY), _left("These trees have the same"))
_NIGHT = _does(
    _calls(("swarm_of_bats", "swarm_of_rats"), "2d4", HOUR), _left("While outdoors"), _left("The called creatures"),
    when=When(me=Who(lacks=("sunlight",))),
)  # fmt: skip

# By the monster's id and the action's; or by the action's alone, where several have it.
_ENTRIES: dict[str, Action] = {
    "androsphinx.first_roar": _roar(1),
    "androsphinx.second_roar": _roar(2),
    "androsphinx.third_roar": _roar(3),
    "bulette.deadly_leap": Action(kind="other", do=(
        f.Save(
            ability="str", or_ability="dex", dc=16, half=True, success=(f.Push(feet=5),),
            fail=(
                f.Hurt(dice=dice("3d6+4"), type="bludgeoning"), f.Hurt(dice=dice("3d6+4"), type="slashing"),
                f.Apply(effect=_PRONE),
            ),
        ),
    )),
    "doppelganger.read_thoughts": _does(
        f.Apply(effect=f.Effect(name="Thoughts are read", name_ru="Мысли читают")), targets=1, feet=60
    ),
    "duergar.enlarge": _does(
        f.Apply(effect=f.Effect(key="enlarged", duration=MINUTE, advantage=("str_check", "str_save")))
    ),
    "gelatinous_cube.engulf": Action(
        kind="other", area=5, shape="around", when=When(other=Who(largest="large")), otherwise=(f.Push(feet=5),),
    ),
    "harpy.luring_song": Action(kind="other", effects=(_LURED,), do=(_left("The harpy must take a bonus action"),)),
    "illusory_appearance": _guise("Illusory appearance", "Иллюзорная внешность"),
    "kraken.fling": _does(
        f.Push(feet=60), f.Apply(effect=_PRONE), _left("If a thrown target"), _left("If the target is thrown"),
        targets=1, when=When(other=replace(_HELD, largest="large")),
    ),
    "mummy_lord.channel_negative_energy": Action(
        kind="other", area=60, shape="around", range=(60, 60), magical=True, tags=("harmful",),
        effects=(f.Effect(no_healing=True, until="source_turn_end"),),
    ),
    "mummy_lord.whirlwind_of_sand": _does(f.Remove(named=("grappled",)), f.Push(way="moves", feet=60)),
    "night_hag.change_shape": _guise("Another shape", "Иной облик"),
    "nightmare.ethereal_stride": _does(
        f.If(when=When(other=Who(lacks=("itself",))), then=(CHANGES_PLANE,)), f.If(to="me", then=(CHANGES_PLANE,)),
        targets=3, feet=5,
    ),
    "oni.change_shape": _guise("Another shape", "Иной облик"),
    "rust_monster.antennae": Action(
        kind="other", save="dex", dc=11, effects=(CORRODED,), max_targets=1, range=(5, 5),
        do=(_left("Armor reduced to"), _left("If the object touched is a held")),
    ),
    "shambling_mound.engulf": _does(
        f.Apply(effect=_IN_THE_MOUND), targets=1, when=When(other=replace(_HELD, largest="medium"))
    ),
    "shambling_mound.multiattack": Action(kind="other", effects=(
        f.Effect(on_self=True, until="this_turn", rules=(f.On(moment="attacks", when=_SLAMS, do=(_SECOND_SLAM,)),)),
    )),
    "shrieker.shriek": _does(f.Apply(effect=f.Effect(name="Shrieking", name_ru="Визжит"))),
    "sprite.heart_sight": _does(
        f.Save(ability="cha", dc=10, when=When(other=Who(not_types=("celestial", "fiend", "undead")))),
        targets=1, feet=5,
    ),
    "treant.animate_trees": _ANIMATES,
    "unicorn.teleport": _does(
        f.Push(way="teleports", feet=5280, when=When(other=Who(lacks=("itself",)))),
        f.Push(to="me", way="teleports", feet=5280), targets=3, feet=5,
    ),
    "children_of_the_night": _NIGHT,
    "water_elemental.whelm": Action(kind="other", do=(
        f.Apply(effect=_PULLED_UNDER, when=When(other=Who(largest="large"))),
    )),
    "wraith.create_specter": _does(_calls(("specter",), "1", None), _left("The wraith targets")),
}  # fmt: skip


def with_oddities(monster_id: str, challenge: str, actions: Mapping[str, Action]) -> dict[str, Action]:
    def entry(key: str) -> Action | None:
        if found := _ENTRIES.get(f"{monster_id}.{key}") or _ENTRIES.get(key):
            return found
        if key != "change_shape":
            return None
        if "dragon" in monster_id:
            return _change_shape(challenge)
        return _change_shape(challenge, _left("In a new form"), casts=True)

    return {key: _rewritten(action, found) if (found := entry(key)) else action for key, action in actions.items()}


def _rewritten(read: Action, entry: Action) -> Action:
    """The sentences that the reader left over are dropped, for the entry names its own."""
    said = [sentence.said for sentence in split(read.text)]
    stated = {name: value for name, value in asdict(entry).items() if value != getattr(_BLANK, name)}
    do = tuple(
        f.Note(text=next(each for each in said if each.startswith(node.text))) if isinstance(node, f.Note) else node
        for node in entry.do
    )
    if entry.effects and entry.effects[0].on_self:
        stated["effects"] = read.effects + entry.effects
    if entry.self_only or entry.max_targets:
        read = replace(read, save=None, dc=_BLANK.dc, damage=None, type=None, effects=())
        read = replace(read, area=None, shape=None, range=None, max_targets=None, when=None)
    return replace(read, **stated | {"do": do, "manual": any(isinstance(node, f.Note) for node in do)})
