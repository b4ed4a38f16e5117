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

/** The table is waiting to hear what it does. */
export function isAwaited(view: SeatView, creature: CreatureView): boolean {
  return view.awaited.includes(creature.id);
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
  if (view.whose_turn && view.up_next === creature.id) return t("youAreNext");
  return isAwaited(view, creature) ? t("whatNow") : "";
}
