import type { GmCreature, GmView, View } from "../api/types";
import { PARTY } from "../words/sides";

export function everyone(view: GmView): GmCreature[] {
  return view.roster.flatMap((id) => view.creatures[id] ?? []);
}

/** The party first, then the other sides as they come in the roster. */
export function bySide(creatures: GmCreature[]): [side: string, members: GmCreature[]][] {
  const sides = new Set([PARTY, ...creatures.map((creature) => creature.side)]);
  return [...sides]
    .map((side): [string, GmCreature[]] => [side, creatures.filter((creature) => creature.side === side)])
    .filter(([, members]) => members.length > 0);
}

/** Those whose declarations the table waits for. */
export function undeclared(view: GmView): GmCreature[] {
  return view.awaited.flatMap((id) => view.creatures[id] ?? []);
}

/** Out of them there is no round to wait for, and whatever one does happens at once. */
export function inRounds(view: View): boolean {
  return view.fighting || view.phase !== "between";
}

/** The HP that the questions now waiting will leave a creature, if they change them. */
export function pendingHp(view: View, id: string): number | undefined {
  return view.waiting.map((prompt) => prompt.pending_hp[id]).find((hp) => hp !== undefined);
}
