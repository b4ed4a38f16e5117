"""The cleric, and the Life domain."""

from msgspec.structs import replace

from hitcells.content.classes.draft import CharacterClass, Draft, Entry, Made, Subclass
from hitcells.content.classes.shapes import (
    act,
    dice,
    flat,
    on_self,
    once_a_turn,
    turning,
)
from hitcells.engine.model import features as f
from hitcells.engine.model.dice import Dice
from hitcells.engine.model.sheet import Action, Upcast
from hitcells.engine.model.when import When, Who

CHANNEL = "turn_undead"  # It counts the uses of Channel Divinity.
MENDABLE = When(other=Who(not_types=("undead", "construct")))

_LIFE_SPELLS = {
    1: "bless cure_wounds",
    3: "lesser_restoration spiritual_weapon",
    5: "beacon_of_hope revivify",
    7: "death_ward guardian_of_faith",
    9: "mass_cure_wounds raise_dead",
}


def _destroy_undead(c: Draft) -> None:
    weak = When(other=Who(challenge_at_most=("1/2", "1", "2", "3", "4")[c.steps(8, 11, 14, 17)]))
    turn = c.actions[CHANNEL]
    c.actions[CHANNEL] = replace(turn, do=(*turn.do, f.Fate(becomes="dead", when=weak)))


def _divine_intervention(c: Draft) -> Made:
    answer = f.Note(text="The deity intervenes.", text_ru="Божество вмешивается.")
    plea = answer if c.level >= 20 else f.Chance(dice=dice(1, 100), at_least=c.level + 1, otherwise=(answer,))
    return on_self("action", do=(plea,), uses=1)


def _healing_spells(c: Draft) -> dict[str, Action]:
    return {key: spell for key, spell in c.spells().items() if spell.heal and spell.slot}


def _disciple_of_life(c: Draft) -> None:
    def richer(spell: Action) -> Action:
        upcast = spell.upcast or Upcast()
        heal = flat(2 + (spell.slot or 0))
        more = (upcast.heal or Dice()).plus(flat(upcast.every))
        return replace(spell, heal=(spell.heal or Dice()).plus(heal), upcast=replace(upcast, heal=more))

    c.rework(_healing_spells(c), richer)


def _blessed_healer(c: Draft) -> None:
    def shared(spell: Action) -> Action:
        mine = f.Heal(to="me", dice=flat(2 + (spell.slot or 0)), more=flat(1), when=When(other=Who(lacks=("itself",))))
        return replace(spell, do=(*spell.do, mine))

    c.rework(_healing_spells(c), shared)


def _supreme_healing(c: Draft) -> None:
    def highest(spell: Action) -> Action:
        upcast = spell.upcast and replace(spell.upcast, heal=spell.upcast.heal and flat(spell.upcast.heal.highest))
        return replace(spell, heal=spell.heal and flat(spell.heal.highest), upcast=upcast)

    c.rework(_healing_spells(c), highest)


_LIFE = (
    Entry(
        1,
        "Domain Spells",
        "Заклинания домена",
        "The spells of the Life domain are always prepared.",
        lambda c: c.learn("wis", _LIFE_SPELLS),
        stage="grants",
    ),
    Entry(1, "Disciple of Life", "Поборник жизни", "A healing spell heals 2 + its level more.", _disciple_of_life),
    Entry(
        2,
        "Preserve Life",
        "Сохранение жизни",
        "Share five times your level in HP among the targets in turn, lifting nobody above half. Spends Channel "
        "Divinity.",
        lambda c: act(
            "action", range=(30, 30), shares=CHANNEL, when=MENDABLE, do=(f.Heal(dice=flat(5 * c.level), way="shared"),)
        ),
        needs=(CHANNEL,),
        also=("Channel Divinity: Preserve Life", "Божественный канал: сохранение жизни"),
    ),
    Entry(
        6,
        "Blessed Healer",
        "Благословенный целитель",
        "When your spell heals another, you regain 2 + its level in HP.",
        _blessed_healer,
    ),
    Entry(
        8,
        "Divine Strike",
        "Божественный удар",
        "Once in each of your turns, a weapon hit deals radiant damage too.",
        lambda c: once_a_turn(dice(1 + c.steps(14), 8), When(not_tags=("reaction",)), type="radiant"),
    ),
    Entry(
        17,
        "Supreme Healing",
        "Высшее исцеление",
        "The dice of your healing spells count as their highest.",
        _supreme_healing,
    ),
)

CLERIC = CharacterClass(
    "Cleric",
    "Жрец",
    8,
    ("wis", "cha"),
    (
        Entry(
            2,
            "Turn Undead",
            "Изгнание нежити",
            "Undead within 30 feet that fail the save flee for a minute, or until hurt. Spends Channel Divinity.",
            lambda c: turning(c.dc("wis"), "undead", uses=1 + c.steps(6, 18), per="short"),
            stage="grants",
            also=("Channel Divinity: Turn Undead", "Божественный канал: изгнание нежити"),
        ),
        Entry(
            5,
            "Destroy Undead",
            "Уничтожение нежити",
            "Turning destroys the undead of challenge 1/2, and higher ones from levels 8, 11, 14 and 17.",
            _destroy_undead,
            needs=(CHANNEL,),
        ),
        Entry(
            10,
            "Divine Intervention",
            "Божественное вмешательство",
            "A d100 of your level or less brings your deity's help, which the GM chooses; then not again for a week.",
            _divine_intervention,
            also=("Divine Intervention Improvement",),
        ),
    ),
    Subclass("life", "Life Domain", "Домен жизни", 1, _LIFE),
    casts_by="wis",
    slots="full",
)
