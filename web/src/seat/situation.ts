import type { CreatureView, SeatView } from "../api/types";
import { common } from "../words/common";
import { t } from "./words";

export function roundText(view: SeatView): string {
  if (view.fighting && view.round > 0) return common("round", { n: view.round });
  return t(view.fighting ? "fight" : "peace");
}

export function phaseText(view: SeatView): string {
  if (view.phase === "declaring") return t("declaring");
  if (view.phase === "steps") return t("playing");
  if (view.whose_turn) return t("turnOf", { name: nameIn(view, view.whose_turn) });
  return view.fighting ? t("beforeRound") : "";
}

function nameIn(view: SeatView, id: string): string {
  return (view.creatures[id] ?? view.others[id])?.name ?? "";
}

/** With no round to wait for, whatever one does happens at once. */
export function isAtRest(view: SeatView): boolean {
  return !view.fighting && view.phase === "between";
}

/** The table is waiting to hear what it does. */
export function isAwaited(view: SeatView, creature: CreatureView): boolean {
  if (!creature.can_declare) return false;
  if (view.rules.initiative === "turns")
    return view.whose_turn === creature.id && !creature.acted && !creature.declaration;
  return !creature.declaration && (view.fighting || view.phase === "declaring");
}

/** Where a creature stands in the round, in a few words. */
export function standing(view: SeatView, creature: CreatureView): string {
  if (creature.status !== "up") return t(creature.status === "dead" ? "dead" : "down");
  if (creature.surprised) return t("surprised");
  if (view.phase === "steps") {
    const steps = creature.declaration?.steps.join(", ");
    return steps ? t("lockedIn", { steps }) : t(creature.declaration ? "locked" : "lockedEmpty");
  }
  const inTurn = view.whose_turn === creature.id;
  if (creature.declaration) return t(view.rules.initiative === "turns" && !inTurn ? "planned" : "declared");
  if (inTurn) return t(creature.acted ? "acted" : "yourTurn");
  if (nextInOrder(view) === creature.id) return t("youAreNext");
  return isAwaited(view, creature) ? t("whatNow") : "";
}

function nextInOrder(view: SeatView): string | undefined {
  if (!view.whose_turn) return undefined;
  const after = view.order.indexOf(view.whose_turn) + 1;
  return [...view.order.slice(after), ...view.order.slice(0, after)].find((id) => view.others[id]?.health !== "dead");
}
