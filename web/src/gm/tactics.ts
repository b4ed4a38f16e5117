/** How the bots play each side at this table. The browser remembers it. */
import type { Api } from "../api/types";
import { keep, recall } from "../core/storage";

export type Tactics = NonNullable<Api["Counsel"]["tactics"]>;

export function tacticsAt(campaign: string): Tactics {
  return JSON.parse(recall(`tactics.${campaign}`) ?? "{}");
}

export function keepTactics(campaign: string, tactics: Tactics): void {
  keep(`tactics.${campaign}`, JSON.stringify(tactics));
}
