import { DEFAULTS, USUAL_SCORES } from "../api/defaults";
import type { Api, Sheet } from "../api/types";
import { dictionary } from "../core/language";

export type Action = Api["Action"];
/** By id, as in a scenario file: whole sheets or shorthands. */
export type Creatures = Record<string, object>;

export interface Chosen {
  name: string;
  creatures: Creatures;
}

/** With what its boxes show for the fields that are left out. Its cells stay unsaid, for the table's rules to give. */
export function filled(sheet: Sheet): Sheet {
  const { cells: _, ...usual } = DEFAULTS;
  return { ...usual, size: "medium", ...sheet, abilities: { ...USUAL_SCORES, ...sheet.abilities } };
}

/** What a creature from nothing is offered for rules without cells: as much as its life cells hold. */
export function usualHp({ cells, hit_die = DEFAULTS.hit_die }: Sheet): number {
  return Math.ceil((Number(cells) || DEFAULTS.cells) / 2) * hit_die;
}

export const field = dictionary({
  name: ["Name", "Имя"],
  side: ["Side", "Сторона"],
  level: ["Level", "Уровень"],
  hit_die: ["Hit die", "Кость хитов"],
  max_hp: ["HP without cells", "Хиты без ячеек"],
  cells: ["Hit cells", "Ячейки хитов"],
  ac: ["AC", "КД"],
  speed: ["Speed, ft", "Скорость, фт"],
  initiative: ["Initiative", "Инициатива"],
  race: ["Race", "Раса"],
  saves: ["Saves", "Спасброски"],
  skills: ["Skills", "Навыки"],
  resist: ["Resistances", "Сопротивления"],
  immune: ["Immunities", "Иммунитеты"],
  vulnerable: ["Vulnerabilities", "Уязвимости"],
  resist_nonmagical: ["Resists nonmagical", "Сопротивление немагическому"],
  immune_nonmagical: ["Immune to nonmagical", "Иммунитет к немагическому"],
  condition_immune: ["Condition immunities", "Иммунитет к состояниям"],
  magic_resistance: ["Magic resistance", "Сопротивление магии"],
  evasion: ["Evasion", "Увёртливость"],
  critical_on: ["Critical hit from", "Крит начиная с"],
  legendary_actions: ["Legendary actions", "Легендарные действия"],
  legendary_resistance: ["Legendary resistances", "Легендарные сопротивления"],
  dies_at_zero: ["Dies at 0 HP", "Умирает при 0 хитов"],
  raised_by_dwarves: ["Raised by dwarves", "Вырос среди дварфов"],
  warm_clothes: ["Warm clothes", "Тёплая одежда"],
  sheltered: ["Under shelter", "В укрытии от непогоды"],
  hidden: ["Hidden from players", "Скрыть от игроков"],
  slots: ["Spell slots", "Ячейки заклинаний"],
  slots_per: ["Slots come back after", "Ячейки восстанавливает"],
  kit_uses: ["Healer's kit, uses", "Комплект целителя"],
  potions: ["Potions", "Зелья"],
  actions: ["Actions", "Действия"],
  traits: ["Traits", "Особенности"],
  notes: ["The GM's notes", "Заметки мастера"],
});

/** An id made of a name, and unlike any that is taken. */
export function idFrom(name: string, taken: string[] = []): string {
  const stem = (name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["creature"]).join("_").slice(0, 60);
  let id = stem;
  for (let number = 2; taken.includes(id); number++) id = `${stem}_${number}`;
  return id;
}

/** "Orc" for the "Orc 3" whose id is `orc3`. The number of "Specimen 13", whose id is `specimen_13`, is its own. */
export function unnumbered(id: string, sheet: Sheet): [id: string, sheet: Sheet] {
  const number = sheet.name?.match(/ (\d+)$/)?.[1];
  const stem = number && id.endsWith(number) && id.slice(0, -number.length);
  if (!stem || stem.endsWith("_")) return [id, sheet];
  const cut = (name?: string) => name?.replace(new RegExp(` ${number}$`), "");
  return [stem, { ...sheet, name: cut(sheet.name), name_ru: cut(sheet.name_ru) }];
}

/** A copy with one key changed. Nothing, or an empty text, takes the key out, so that its default holds. */
export function withKey<T extends object>(whole: T, key: keyof T, value: unknown): T {
  const { [key]: _, ...rest } = whole;
  return (value === null || value === undefined || value === "" ? rest : { ...whole, [key]: value }) as T;
}
