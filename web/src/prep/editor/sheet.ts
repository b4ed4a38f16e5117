/** Changes of a sheet in which one part depends on another. */
import type { Api, Sheet } from "../../api/types";
import { type Action, withKey } from "../sheets";

const USUAL_LEGENDARY_ACTIONS = 3;
/** Traits that are fields of the sheet. */
const FLAGS = ["magic_resistance", "evasion", "legendary_resistance"] as const;

export function omit<T extends object>(whole: T | undefined, keys: readonly string[]): T {
  return Object.fromEntries(Object.entries(whole ?? {}).filter(([key]) => !keys.includes(key))) as T;
}

/** An action that becomes legendary brings the uses for it, if the creature has none. */
export function withAction(sheet: Sheet, id: string, action: Action): Sheet {
  const lacks = action.cost === "legendary" && sheet.actions?.[id]?.cost !== "legendary" && !sheet.legendary_actions;
  const actions = { ...sheet.actions, [id]: action };
  return { ...sheet, actions, ...(lacks && { legendary_actions: USUAL_LEGENDARY_ACTIONS }) };
}

/** Without these actions and powers, and without what the others said of them. */
export function without(sheet: Sheet, gone: string[]): Sheet {
  function unlinked(action: Action): Action {
    const dead = (["shares", "instead", "way_of"] as const).filter((key) => gone.includes(action[key] ?? ""));
    return {
      ...omit(action, dead),
      ...(action.multiattack && { multiattack: omit(action.multiattack, gone) }),
      ...(action.replaces && { replaces: action.replaces.filter((id) => !gone.includes(id)) }),
    };
  }
  const actions = Object.entries(omit(sheet.actions, gone)).map(([id, action]) => [id, unlinked(action)]);
  return {
    ...omit(
      sheet,
      FLAGS.filter((flag) => gone.includes(flag)),
    ),
    ...(sheet.actions && { actions: Object.fromEntries(actions) }),
    ...(sheet.powers && { powers: omit(sheet.powers, gone) }),
  };
}

/** The heading of the printed trait that gave this power. */
export function headingOf(sheet: Sheet, id: string): string | undefined {
  return Object.keys(sheet.bound ?? {}).find((heading) => sheet.bound?.[heading]?.includes(id));
}

/** A power that is edited or removed is the GM's own. It takes its printed trait along, or that would be read again. */
export function withPower(sheet: Sheet, id: string, power: Api["Feature"] | null): Sheet {
  const heading = headingOf(sheet, id);
  const changed = power ? { ...sheet, powers: { ...sheet.powers, [id]: power } } : without(sheet, [id]);
  if (heading === undefined) return changed;
  // The line of senses says more than its power does, and stays.
  if (heading === "Senses") return { ...changed, bound: { ...sheet.bound, [heading]: [] } };
  return { ...changed, traits: withKey(sheet.traits ?? {}, heading, null), bound: omit(sheet.bound, [heading]) };
}
