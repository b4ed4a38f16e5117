"""A word for each value that a node can hold. A new tag, standing or moment takes one line here."""

from collections.abc import Mapping
from typing import Any

from hitcells.text import terms
from hitcells.text.language import Bilingual, Language, Phrase


class Words(Phrase):
    """A template with its own Russian. These are scraps of sentences, which a catalogue would mistake for others."""

    def __init__(self, en: str, ru: str, /, **values: object) -> None:
        super().__init__(en, **values)
        self.ru = ru

    def say(self, language: Language) -> str:
        return self.fill(self.ru if language == "ru" else self.template, language)


def word(words: Mapping[Any, Phrase], key: str) -> Phrase:
    """A value that has no word reads as its key, so that no screen fails for it. A test finds those."""
    return words.get(key) or Bilingual(key.replace("_", " "))


def table(**pairs: tuple[str, str]) -> dict[str, Phrase]:
    return {key: Words(*pair) for key, pair in pairs.items()}


def _of(*tables: Mapping[Any, Phrase]) -> dict[str, Phrase]:
    return {key: phrase for each in tables for key, phrase in each.items()}


SIZES = table(
    tiny=("Tiny", "Крошечный"), small=("Small", "Маленький"), medium=("Medium", "Средний"),
    large=("Large", "Большой"), huge=("Huge", "Огромный"), gargantuan=("Gargantuan", "Громадный"),
)  # fmt: skip

TYPES = table(
    aberration=("aberration", "аберрация"), beast=("beast", "зверь"), celestial=("celestial", "небожитель"),
    construct=("construct", "конструкт"), dragon=("dragon", "дракон"), elemental=("elemental", "элементаль"),
    fey=("fey", "фея"), fiend=("fiend", "исчадие"), giant=("giant", "великан"), humanoid=("humanoid", "гуманоид"),
    monstrosity=("monstrosity", "монстр"), ooze=("ooze", "слизь"), plant=("plant", "растение"),
    undead=("undead", "нежить"),
)  # fmt: skip

CIRCUMSTANCES = table(
    sunlight=("in sunlight", "на солнце"),
    bright_light=("in bright light", "на ярком свету"),
    dim_light=("in dim light or darkness", "в полумраке или темноте"),
    underwater=("underwater", "под водой"),
    running_water=("in running water", "в текущей воде"),
    rocky_ground=("on rocky ground", "среди камней"),
    snow=("in snow", "в снегу"),
    eyes_averted=("averting its eyes", "отводит взгляд"),
    flying=("flying", "в полёте"),
)

TAGS = _of(terms.ABILITIES, terms.SKILLS, terms.DAMAGE_TYPES, terms.CONDITIONS) | table(
    attack=("an attack", "атака"),
    save=("a save", "спасбросок"),
    check=("a check", "проверка"),
    melee=("melee", "ближний бой"),
    ranged=("ranged", "дальний бой"),
    weapon=("a weapon", "оружие"),
    unarmed=("an unarmed strike", "безоружный удар"),
    spell=("a spell", "заклинание"),
    cantrip=("a cantrip", "заговор"),
    magical=("magical", "магия"),
    harmful=("harmful", "во вред"),
    missile=("an unerring missile", "безошибочный снаряд"),
    conjured=("a conjured weapon", "призванное оружие"),
    line=("a line", "линия"),
    selective=("sparing friends", "не задевая своих"),
    rough=("rough ground", "труднопроходимая местность"),
    ignores_cover=("ignoring cover", "в обход укрытия"),
    sleep=("sleep", "сон"),
    disease=("disease", "болезнь"),
    curse=("a curse", "проклятие"),
    turn_undead=("turning undead", "изгнание нежити"),
    shapechange=("a change of shape", "смена облика"),
    abjuration=("abjuration", "ограждение"),
    conjuration=("conjuration", "вызов"),
    divination=("divination", "прорицание"),
    enchantment=("enchantment", "очарование"),
    evocation=("evocation", "воплощение"),
    illusion=("illusion", "иллюзия"),
    necromancy=("necromancy", "некромантия"),
    transmutation=("transmutation", "преобразование"),
    simple=("a simple weapon", "простое оружие"),
    martial=("a martial weapon", "воинское оружие"),
    finesse=("finesse", "фехтовальное"),
    light=("light", "лёгкое"),
    heavy=("heavy", "тяжёлое"),
    two_handed=("two-handed", "двуручное"),
    thrown=("thrown", "метательное"),
    loading=("loading", "с перезарядкой"),
    monk=("a monk weapon", "монашеское"),
    firearm=("a firearm", "огнестрельное"),
    silvered=("silvered", "серебро"),
    adamantine=("adamantine", "адамантин"),
    bonus_action=("a bonus action", "бонусное действие"),
    paired=("with a second weapon", "со вторым оружием"),
    follow_up=("beside the Attack action", "вместе с действием «Атака»"),
    dominating=("it fights on my side", "сражается на моей стороне"),
    enlarging=("a size larger", "на размер больше"),
    reducing=("a size smaller", "на размер меньше"),
    bought=("taken at a price", "за отдельную цену"),
    meanwhile=("while time passes", "пока идёт время"),
    second_action=("a second action", "второе действие"),
    off_hand=("the off hand", "вторая рука"),
    reaction=("a reaction", "реакция"),
    opportunity=("an opportunity attack", "провоцированная атака"),
    delayed=("a spell that was put off", "отложенное заклинание"),
    readied=("a readied action", "подготовленное действие"),
    run_up=("after a run-up", "с разбега"),
    flanked=("my ally beside the target", "мой союзник рядом с целью"),
    proficient=("proficient", "есть владение"),
    initiative=("initiative", "инициатива"),
    escape=("an escape", "попытка вырваться"),
    death_save=("a death save", "спасбросок от смерти"),
    concentration=("concentration", "концентрация"),
    cell_save=("a cell save", "спасбросок за ячейку жизни"),
    death_one=("Death One", "Смерть раз"),
    death_two=("Death Two", "Смерть два"),
    for_half=("a save for half", "спасбросок ради половины урона"),
    advantage=("advantage", "преимущество"),
    disadvantage=("disadvantage", "помеха"),
    hit=("a hit", "попадание"),
    critical=("a critical hit", "критическое попадание"),
    badly=("failed by 5 or more", "провал на 5 и больше"),
    natural_20=("a 20 on the die", "на кости 20"),
    item=("of an item", "от предмета"),
    potion=("a potion", "зелье"),
    outright=("a blow that kills outright", "мгновенная смерть"),
    damaging=("damage is dealt", "урон нанесён"),
    verbal=("a spoken spell", "словесное заклинание"),
    maximised=("dice at their highest", "наибольший итог костей"),
    leaves_one=("never taking the last HP", "последний хит остаётся"),
    ran_out=("its time has run out", "срок истёк"),
    short_rest=("a short rest", "короткий отдых"),
    hit_dice=("hit dice", "кости хитов"),
    long_rest=("a long rest", "продолжительный отдых"),
)

# With the tag "weapon", these read as one.
WEAPONS = table(melee=("a melee weapon", "рукопашное оружие"), ranged=("a ranged weapon", "дальнобойное оружие"))

STANDINGS = _of(terms.CONDITIONS, terms.STATUSES, CIRCUMSTANCES) | table(
    light_armor=("in light armour", "в лёгком доспехе"),
    medium_armor=("in medium armour", "в среднем доспехе"),
    heavy_armor=("in heavy armour", "в тяжёлом доспехе"),
    metal_armor=("in metal armour", "в металлическом доспехе"),
    shield=("with a shield", "со щитом"),
    able=("able to act", "может действовать"),
    hurt=("hurt", "с ранами"),
    half_or_less=("at half HP or less", "на половине хитов или ниже"),
    at_zero=("at 0 HP", "на 0 хитов"),
    surprised=("surprised", "застигнут врасплох"),
    ambushed=("surprised in this round", "застигнут врасплох в этом раунде"),
    yet_to_act=("yet to take a turn", "ждёт первого хода"),
    legendary=("has legendary actions", "есть легендарные действия"),
    accompanied=("in sight of an ally", "видит союзника"),
    grappling=("grappling someone", "держит кого-то"),
    idle=("idle and unhurt since its last turn", "без действий и ран с прошлого хода"),
    short_of_slots=("with a slot spent", "есть потраченная ячейка"),
    fighting=("in a fight", "в бою"),
    shapechanger=("a shapechanger", "перевёртыш"),
    sensing=("sensing past illusions", "чует сквозь иллюзии"),
    seen=("in sight", "на виду"),
    seeing=("able to see the other", "видит другого"),
    ally=("an ally", "союзник"),
    enemy=("an enemy", "враг"),
    itself=("the same creature", "то же существо"),
    source=("the source", "источник"),
    grappler=("the grappler", "тот, кто держит"),
)

MOMENTS = table(
    would_fail=("when my roll would fail", "когда мой бросок грозит провалом"),
    would_succeed=("when my roll would succeed", "когда мой бросок должен удаться"),
    would_be_targeted=("when I am targeted", "когда в меня целятся"),
    would_be_hit=("when an attack would hit me", "когда атака должна в меня попасть"),
    would_drop=("when I would drop", "когда урон должен меня свалить"),
    would_cast=("when I am casting a spell", "когда я творю заклинание"),
    deflects=("when I have turned a hit's whole damage aside", "когда я отвёл весь урон от попадания"),
    would_be_slain=("when I would be slain outright", "когда меня должны убить без урона"),
    daily=("every 24 hours", "каждые 24 часа"),
    helped=("when I am helped", "когда мне помогают"),
    hits=("when I hit", "когда я попадаю"),
    attacks=("after I attack", "после моей атаки"),
    acts=("after I take an action that is no attack", "после моего действия, кроме атаки"),
    casts=("after I cast a spell", "после моего заклинания"),
    was_attacked=("after I am attacked", "после атаки по мне"),
    was_hit=("after I am hit", "после попадания по мне"),
    damaged=("after I take damage", "когда я получаю урон"),
    healed=("after I am healed", "после того как меня лечат"),
    fells=("when I fell someone", "когда я сражаю кого-то"),
    drops=("when I drop", "когда я падаю без сознания"),
    faints=("when an effect makes me unconscious", "когда эффект лишает меня сознания"),
    dies=("when I die", "когда я умираю"),
    ends=("when this ends", "когда это кончается"),
    source_dies=("when the source dies", "когда источник умирает"),
    fight_start=("as a fight starts", "в начале боя"),
    turn_start=("as my turn starts", "в начале моего хода"),
    turn_end=("as my turn ends", "в конце моего хода"),
    source_turn_start=("as the source's turn starts", "в начале хода источника"),
    source_turn_end=("as the source's turn ends", "в конце хода источника"),
    rests=("after a rest", "после отдыха"),
)

# In an aura it is another's moment. One that is not here reads as the bearer would say it.
THEIR_MOMENTS = MOMENTS | table(
    would_fail=("when its roll would fail", "когда его бросок грозит провалом"),
    would_succeed=("when its roll would succeed", "когда его бросок должен удаться"),
    would_be_targeted=("when it is targeted", "когда в него целятся"),
    would_be_hit=("when an attack would hit it", "когда атака должна в него попасть"),
    would_cast=("when it is casting a spell", "когда он творит заклинание"),
    attacks=("after it attacks", "после его атаки"),
    damaged=("after it takes damage", "когда он получает урон"),
    turn_start=("as its turn starts", "в начале его хода"),
    turn_end=("as its turn ends", "в конце его хода"),
)

UNTILS = table(
    turn_start=("until its turn starts", "до начала своего хода"),
    turn_end=("until its turn ends", "до конца своего хода"),
    source_turn_start=("until the source's turn starts", "до начала хода источника"),
    source_turn_end=("until the source's turn ends", "до конца хода источника"),
    this_turn=("until this turn ends", "до конца этого хода"),
)

QUANTITIES = table(
    attack=("attacks", "атаки"),
    attacked=("attacks on me", "атаки по мне"),
    resisted=("saves against me", "спасброски против меня"),
    save=("saves", "спасброски"),
    check=("checks", "проверки"),
    damage=("damage", "урон"),
    damage_taken=("damage taken", "получаемый урон"),
    healing=("healing", "лечение"),
    ac=("AC", "КД"),
    speed=("speed", "скорость"),
    max_hp=("maximum HP", "максимум хитов"),
    attacks=("number of attacks", "число атак"),
    critical_range=("faces that are critical", "число критических граней"),
    targets=("number of targets", "число целей"),
    range=("range", "дистанция"),
    duration=("duration", "длительность"),
    critical_rolls=("rolls of a critical hit's dice", "броски костей критического попадания"),
    critical_dice=("dice of a critical hit", "кости критического попадания"),
)

SWAYS = table(
    advantage=("advantage", "преимущество"),
    disadvantage=("disadvantage", "помеха"),
    no_advantage=("never advantage", "не бывает преимущества"),
    fail=("failure without a roll", "провал без броска"),
    hit=("a hit without a roll", "попадание без броска"),
    critical=("every hit is critical", "любое попадание критическое"),
    spared=("success without a roll, and no damage", "успех без броска и без урона"),
) | {"pass": Words("success without a roll", "успех без броска")}

WAYS_TO_ADD = table(
    base=("base", "основа"),
    halve=("halved", "вдвое меньше"),
    double=("doubled", "вдвое больше"),
    at_least=("at least", "не меньше"),
    at_most=("at most", "не больше"),
)

DEFENCES = table(
    resistant=("resistance", "сопротивление"),
    immune=("immunity", "иммунитет"),
    vulnerable=("vulnerability", "уязвимость"),
    absorbs=("healed instead of hurt", "лечение вместо урона"),
    evades=("no damage on a save, half on a failure", "при успехе нет урона, при провале половина"),
    unaffected=("unaffected", "не действует"),
)

FORBIDDEN = table(
    acting=("no actions", "нельзя действовать"),
    both=("an action or a bonus action, not both", "либо действие, либо бонусное действие"),
    reactions=("no reactions", "нет реакций"),
    last_reaction=("reactions never run out", "реакции не кончаются"),
    healing=("no healing", "нет лечения"),
    temp_hp=("no temporary HP", "нет временных хитов"),
    provoking=("moving provokes nothing", "перемещение не провоцирует атак"),
    invisibility=("invisibility is of no use", "невидимость не помогает"),
    barring=("an enemy does not bar my way", "враг не преграждает мне путь"),
    rough_ground=("rough ground does not slow me", "труднопроходимая местность не замедляет"),
    critical_hits=("no hit on me is critical", "по мне не бывает критических попаданий"),
    surprise=("I cannot be surprised", "меня не застать врасплох"),
    slowing=("magic does not slow me", "магия не замедляет"),
    standing=("cannot stand up", "нельзя встать"),
    resting=("no good from a rest", "отдых не идёт впрок"),
    poor_healing=("healing gives its most", "лечение даёт наибольший итог"),
    countering=("my spell cannot be countered", "на моё заклинание нельзя ответить"),
    death=("no death from wounds", "раны не убивают"),
)

COSTS = table(
    action=("an action", "действие"),
    bonus=("a bonus action", "бонусное действие"),
    reaction=("a reaction", "реакция"),
    legendary=("a legendary action", "легендарное действие"),
    lair=("a lair action", "действие логова"),
)

FATES = table(
    dead=("dies", "смерть"),
    dust=("dies, and leaves no body", "смерть, тела не остаётся"),
    at_zero=("drops to 0 HP", "хиты падают до 0"),
    stable=("is stable", "стабилизация"),
    regenerated=("regenerates", "регенерация"),
)

PUSHES = table(
    away=("a push", "толчок"),
    toward=("a pull", "притягивание"),
    moves=("a move that provokes nothing", "перемещение без провокации"),
    teleports=("a teleport", "телепортация"),
)

MOVES = table(fly=("flying", "полёт"), swim=("swimming", "плавание"))

# What rules call the effects that the engine itself names.
EFFECTS = _of(TAGS) | table(
    sapped=("lowered maximum HP", "сниженный максимум хитов"),
    attached=("something attached", "кто-то прицепился"),
    clinging=("clinging", "прицепился"),
    darkness=("darkness", "тьма"),
    deflecting=("deflecting", "отражение"),
    duplicate=("duplicate", "двойник"),
    entangle=("Entangle", "Опутывание"),
    wall_of_thorns=("Wall of Thorns", "Терновая стена"),
    unbowed=("unbowed", "не дрогнул"),
    roared=("roar", "рык"),
    wasted=("wasting away", "увядание"),
    engulfed=("engulfed", "поглощён"),
    enlarged=("enlarged", "увеличен"),
    feeblemind=("feeblemind", "слабоумие"),
    form=("another form", "другой облик"),
    summoned=("a summoning", "призыв"),
)

SHARES = table(all=("as much as the damage", "в размере урона"), half=("half the damage", "половина урона"))

RECEIVERS = table(
    me=("on me", "на меня"),
    source=("on the source", "на источник"),
    near=("on everyone near", "на всех рядом"),
    affected=("on all under my effects", "на всех под моими эффектами"),
)

IN_AURAS = table(
    allies=("me and my allies", "меня и союзников"),
    friends=("my allies", "союзников"),
    enemies=("enemies", "врагов"),
    others=("everyone else", "всех остальных"),
)
