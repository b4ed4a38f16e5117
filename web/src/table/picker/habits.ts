/** How often this browser has declared each action and form of a creature, so that the usual ones can come first. */
import type { Table } from "../../api/table";
import type { CreatureView, Declaration } from "../../api/types";
import { keep, recall } from "../../core/storage";

const REMEMBERED = 60;

function nameFor(table: Table, actor: CreatureView): string {
  return `habits.${table.id}.${actor.id}`;
}

export function habitsOf(table: Table, actor: CreatureView): Record<string, number> {
  const counts: Record<string, number> = Object.create(null);
  for (const id of new URLSearchParams(recall(nameFor(table, actor)) ?? "").keys()) counts[id] = (counts[id] ?? 0) + 1;
  return counts;
}

/** Only the latest count, so a new favourite soon takes the place of an old one. */
export function noteHabits(table: Table, actor: CreatureView, declared: Declaration): void {
  const acts = [declared, declared.bonus, declared.second];
  const ids = [...acts.flatMap((act) => [act?.use, act?.form && formHabit(act.form)]), ...(declared.extras ?? [])];
  const earlier = new URLSearchParams(recall(nameFor(table, actor)) ?? "").keys();
  const latest = [...earlier, ...ids].flatMap((id) => (id ? [[id, ""]] : [])).slice(-REMEMBERED);
  keep(nameFor(table, actor), new URLSearchParams(latest).toString());
}

export function formHabit(monster: string): string {
  return `form:${monster}`;
}
