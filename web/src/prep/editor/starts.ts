import type { Sheet } from "../../api/types";
import { dictionary } from "../../core/language";
import { type Action, idFrom } from "../sheets";
import { kindOf } from "./kinds";
import { withAction } from "./sheet";

/** The button's words, and the new action's name. */
export const startName = dictionary({
  weapon: ["Weapon", "Оружие"],
  shot: ["Shot", "Выстрел"],
  multiattack: ["Multiattack", "Мультиатака"],
  breath: ["Breath", "Дыхание"],
  blow: ["Traumatic blow", "Травмирующий удар"],
  spell: ["Spell", "Заклинание"],
  healing: ["Healing", "Лечение"],
  parry: ["Parry", "Парирование"],
  legendary: ["Legendary action", "Легендарное действие"],
  lair: ["Lair action", "Действие логова"],
  text: ["Text only", "Только текст"],
});

export type Start = Parameters<typeof startName>[0];

/** Each runs as it is. It takes its numbers from the creature's first weapon and first save. */
function startsFor(sheet: Sheet): Record<Start, Action> {
  const actions = Object.entries(sheet.actions ?? {});
  const [armed = "", weapon] = actions.find(([, action]) => isWeapon(action)) ?? [];
  const dc = actions.find(([, action]) => action.save)?.[1].dc ?? 13;
  const attack = { cost: "action", to_hit: weapon?.to_hit ?? 4, damage: "1d8+2" } as const;
  const count = weapon?.count && { count: weapon.count };
  const save = { kind: "other", cost: "action", save: "dex", dc, damage: "4d6", type: "fire", half: true } as const;
  return {
    weapon: { kind: "melee", ...attack, ...count, type: "slashing", reach: 5 },
    shot: { kind: "ranged", ...attack, ...count, type: "piercing", range: [80, 320] },
    multiattack: { kind: "other", cost: "action", multiattack: { [armed]: "2" } },
    breath: { ...save, area: 30, shape: "cone", recharge: 5 },
    blow: { kind: "melee", ...attack, damage: "2d8+2", type: "bludgeoning", reach: 5, traumatic: { injury: "leg" } },
    spell: { ...save, kind: "spell", damage: "2d6", range: [60, 60], max_targets: 1 },
    healing: { kind: "other", cost: "action", heal: "1d8+3", max_targets: 1, uses: 1 },
    parry: { kind: "melee", cost: "reaction", trigger: "hit", effects: [{ on_self: true, ac: 2, once: true }] },
    legendary: { kind: "other", cost: "legendary", multiattack: { [armed]: "1" } },
    lair: { ...save, cost: "lair", damage: "2d6", type: "bludgeoning", range: [120, 120], area: 20 },
    text: { kind: "other", cost: "action", manual: true },
  };
}

export const STARTS = Object.keys(startsFor({})) as Start[];

function isWeapon(action: Action): boolean {
  return (
    ["melee", "ranged"].includes(kindOf(action)) && action.kind !== "spell" && (action.cost ?? "action") === "action"
  );
}

/** The sheet with a new action, and its id. What is made of attacks brings a weapon, if there is none. */
export function started(sheet: Sheet, start: Start, name = ""): [id: string, sheet: Sheet] {
  const action = startsFor(sheet)[start];
  if (action.multiattack && !Object.values(sheet.actions ?? {}).some(isWeapon)) {
    return started(started(sheet, "weapon")[1], start, name);
  }
  const id = idFrom(name || start, Object.keys({ ...sheet.actions, ...sheet.powers }));
  return [id, withAction(sheet, id, { ...action, name: name || startName(start) })];
}
