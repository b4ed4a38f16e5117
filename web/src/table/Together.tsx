import type { CreatureView, View } from "../api/types";
import { dictionary } from "../core/language";
import { Names } from "./Names";

const t = dictionary({ together: ["Together:", "Вместе:"] });

/** Its copies and itself, in roster order. */
export function packOf(view: View, creature: CreatureView): CreatureView[] {
  return view.roster.flatMap((id) => view.creatures[id] ?? []).filter(({ group }) => group === creature.group);
}

/** Those of a pack that have so far been doing the same as it, and whose turn has not just passed. */
export function inStepWith(view: View, creature: CreatureView, pack: CreatureView[]): CreatureView[] {
  const isTheirs = pack.some(({ id }) => id === view.whose_turn);
  const passed = isTheirs ? view.order.slice(0, view.order.indexOf(view.whose_turn ?? "")) : [];
  const isAlike = (other: CreatureView) =>
    other.declaration?.text === creature.declaration?.text &&
    passed.includes(other.id) === passed.includes(creature.id);
  return pack.filter((other) => other.can_declare && isAlike(other));
}

interface Props {
  pack: CreatureView[];
  chosen: string[];
  onChange: (chosen: string[]) => void;
}

/** Whom one declaration is for. */
export function Together({ pack, chosen, onChange }: Props) {
  const able = pack.filter(({ can_declare }) => can_declare);
  if (able.length < 2) return null;
  return (
    <div class="together">
      <span class="hint">{t("together")}</span>
      <Names creatures={able} chosen={chosen} onChange={onChange} />
    </div>
  );
}
