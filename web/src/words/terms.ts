// Made by `npm run types`. Do not edit.
import { glossary } from "../core/language";

export const abilityName = /* @__PURE__ */ glossary({
  "str": ["STR","СИЛ","Strength","Сила","силы"],
  "dex": ["DEX","ЛОВ","Dexterity","Ловкость","ловкости"],
  "con": ["CON","ТЕЛ","Constitution","Телосложение","телосложения"],
  "int": ["INT","ИНТ","Intelligence","Интеллект","интеллекта"],
  "wis": ["WIS","МДР","Wisdom","Мудрость","мудрости","муд"],
  "cha": ["CHA","ХАР","Charisma","Харизма","харизмы"],
});

export const conditionName = /* @__PURE__ */ glossary({
  "blinded": ["Blinded","Ослеплён","ослеплённый","ослепление","слепота"],
  "charmed": ["Charmed","Очарован","очарованный","очарование"],
  "deafened": ["Deafened","Оглох","оглохший","глухота"],
  "exhaustion": ["Exhaustion","Истощение","exhausted","истощён","истощённый"],
  "frightened": ["Frightened","Испуган","испуганный","напуган","испуг"],
  "grappled": ["Grappled","Схвачен","схваченный","захват"],
  "incapacitated": ["Incapacitated","Недееспособен","недееспособный","недееспособность"],
  "invisible": ["Invisible","Невидим","невидимый","невидимость"],
  "paralyzed": ["Paralyzed","Парализован","paralysed","парализованный","паралич"],
  "petrified": ["Petrified","Окаменел","окаменевший","окаменение"],
  "poisoned": ["Poisoned","Отравлен","отравленный","отравление"],
  "prone": ["Prone","Ничком","сбит с ног","сбитый с ног","сбивание с ног","лежащий ничком"],
  "restrained": ["Restrained","Опутан","опутанный","опутывание","обездвижен"],
  "stunned": ["Stunned","Ошеломлён","ошеломлённый","ошеломление"],
  "unconscious": ["Unconscious","Без сознания","бессознательный","бессознательность","потеря сознания"],
  "bloodied": ["Bloodied","Окровавлен","окровавленный"],
  "exposed": ["Exposed","Уязвим","уязвимый"],
  "burning": ["Burning","Горит","горение","горящий"],
  "soaked": ["Soaked","Промок","промокший"],
  "common_cold": ["Common cold","Простуда","простужен"],
  "frozen": ["Frozen","Замёрз","замёрзший"],
  "sniping": ["Sniper mode","Режим снайпера","снайпер"],
  "dodging": ["Dodging","Уворот","dodge","уклонение"],
  "rallied": ["Rallied","Прилив сил","воспрял"],
  "on_feet": ["On its feet","На ногах"],
  "disarmed": ["Disarmed","Без оружия","обезоружен","безоружен"],
  "hiding": ["Hiding","Прячется"],
  "in_darkness": ["In darkness","В темноте"],
  "concentrating": ["Concentrating","Концентрация","concentration"],
});

export const damageName = /* @__PURE__ */ glossary({
  "acid": ["acid","кислота","кислотой","кислотный","кислоте","кислоты"],
  "bludgeoning": ["bludgeoning","дробящий","дробящего","дробящему","дробящим"],
  "cold": ["cold","холод","холодом","холоду","холода"],
  "fire": ["fire","огонь","огнём","огненный","огню","огня"],
  "force": ["force","силовое поле","силовым полем","силовой","силового","силовому полю"],
  "lightning": ["lightning","электричество","электричеством","электричеству","молния","молнией"],
  "necrotic": ["necrotic","некротический","некротическая энергия","некротической энергией","некротического"],
  "piercing": ["piercing","колющий","колющего","колющему","колющим"],
  "poison": ["poison","яд","ядом","яду","яда","ядовитый"],
  "psychic": ["psychic","психический","психическая энергия","психической энергией","психического"],
  "radiant": ["radiant","излучение","излучением","излучению","свет","светом"],
  "slashing": ["slashing","рубящий","рубящего","рубящему","рубящим","режущий"],
  "thunder": ["thunder","звук","звуком","звуку","гром","громом"],
});

export const injuryName = /* @__PURE__ */ glossary({
  "bleeding": ["bleeding","обильное кровотечение","кровотечение"],
  "leg": ["leg wound","ранение в ногу","нога"],
  "arm": ["arm wound","ранение в руку","рука"],
  "head": ["head wound","ранение в голову","голова"],
  "body": ["body injury","травма тела","тело"],
  "burns": ["severe burns","серьёзные ожоги","ожоги"],
  "beheaded": ["beheading","обезглавливание","обезглавлен"],
});

export const potionName = /* @__PURE__ */ glossary({
  "weak": ["weak potion","слабое зелье лечения","слабое","слабое зелье"],
  "medium": ["medium potion","среднее зелье лечения","среднее","среднее зелье"],
  "strong": ["strong potion","сильное зелье лечения","сильное","сильное зелье"],
});

export const restName = /* @__PURE__ */ glossary({
  "short": ["Short rest","Короткий отдых","короткий"],
  "long": ["Long rest","Продолжительный отдых","продолжительный","длинный","долгий"],
});

export const skillName = /* @__PURE__ */ glossary({
  "acrobatics": ["Acrobatics","Акробатика"],
  "animal_handling": ["Animal Handling","Уход за животными","обращение с животными"],
  "arcana": ["Arcana","Магия","аркана","тайная магия"],
  "athletics": ["Athletics","Атлетика"],
  "deception": ["Deception","Обман"],
  "history": ["History","История"],
  "insight": ["Insight","Проницательность"],
  "intimidation": ["Intimidation","Запугивание"],
  "investigation": ["Investigation","Анализ","расследование"],
  "medicine": ["Medicine","Медицина"],
  "nature": ["Nature","Природа"],
  "perception": ["Perception","Внимательность","восприятие","внимание"],
  "performance": ["Performance","Выступление"],
  "persuasion": ["Persuasion","Убеждение"],
  "religion": ["Religion","Религия"],
  "sleight_of_hand": ["Sleight of Hand","Ловкость рук"],
  "stealth": ["Stealth","Скрытность"],
  "survival": ["Survival","Выживание"],
});

export const statusName = /* @__PURE__ */ glossary({
  "up": ["up","в сознании"],
  "dying": ["dying","умирает","при смерти"],
  "stable": ["stable","стабилизирован","стабилен"],
  "dead": ["dead","мёртв","погиб"],
});
