import type { Action } from "../sheets";
import { omit } from "./sheet";

export const KINDS = ["melee", "ranged", "save", "heal", "multiattack", "other"] as const;
export type Kind = (typeof KINDS)[number];
export type Key = keyof Action;

// biome-ignore format: a line for each would hide the rest.
const ANY: Key[] = [
  "name", "name_ru", "text", "manual", "cost", "legendary_cost", "trigger", "when", "magical",
  "slot", "slotless", "spell_level", "concentration", "uses", "per", "recharge", "shares", "spends",
];
const HARM: Key[] = ["damage", "type", "extra", "traumatic", "drains", "disintegrates", "upcast", "otherwise"];
const ATTACK: Key[] = ["to_hit", "count", "unerring", "on_hit", "two_handed", "ability", ...HARM, "effects", "do"];
const AIM: Key[] = ["range", "max_targets", "area", "shape", "width"];

/** What an action of each kind takes along from one of another kind. The rest is cleared. */
const CARRIED: Record<Kind, Key[]> = {
  melee: [...ATTACK, "reach"],
  ranged: [...ATTACK, "range", "firearm"],
  save: ["save", "dc", "half", ...AIM, ...HARM, "effects", "do"],
  heal: ["heal", "temp_hp", "pool", "cures", "stabilises", "regenerates", "self_only", ...AIM],
  multiattack: ["multiattack"],
  other: ["self_only", ...AIM, "effects", "do"],
};

/** The least that makes it one of that kind. */
const NEEDED: Record<Kind, Partial<Action>> = {
  melee: { to_hit: 4, damage: "1d6+2", reach: 5 },
  ranged: { to_hit: 4, damage: "1d6+2", range: [80, 320] },
  save: { save: "dex", dc: 13 },
  heal: { heal: "1d8+3", max_targets: 1 },
  multiattack: {},
  other: {},
};

export function kindOf(action: Action): Kind {
  if (Object.keys(action.multiattack ?? {}).length > 0) return "multiattack";
  if (action.save) return "save";
  const strikes = action.to_hit != null || action.unerring || (action.damage && action.kind !== "other");
  if (strikes && action.cost !== "rider") return action.kind === "melee" || action.reach ? "melee" : "ranged";
  return action.heal || action.temp_hp || action.pool ? "heal" : "other";
}

/** How a file spells it. A multiattack that is "other" comes in the step of its parts. */
export function writtenKind(kind: Kind, isSpell: boolean): Action["kind"] {
  return isSpell ? "spell" : kind === "melee" || kind === "ranged" ? kind : "other";
}

function only(action: Partial<Action>, keys: Key[]): Partial<Action> {
  return Object.fromEntries(Object.entries(action).filter(([key]) => keys.includes(key as Key)));
}

/** `earlier` is what it was when it was last of this kind, so that a wrong choice in the menu loses nothing. */
export function asKind(action: Action, from: Kind, kind: Kind, earlier?: Action): Action {
  const carried = [...ANY, ...CARRIED[kind].filter((key) => CARRIED[from].includes(key))];
  const start = omit(earlier ?? NEEDED[kind], ANY);
  return { ...start, ...only(action, carried), kind: writtenKind(kind, action.kind === "spell") };
}

/** The fields that would make it an action of another kind, or do nothing in this one. */
export function foreignTo(kind: Kind): Key[] {
  const own: Key[] = [...CARRIED[kind], ...(kind === "other" ? [...HARM, "on_hit" as const] : [])];
  const others = KINDS.flatMap((each) => CARRIED[each]).filter((key) => !own.includes(key));
  return kind === "multiattack" ? others : others.filter((key) => !["range", "reach", "do", "effects"].includes(key));
}
