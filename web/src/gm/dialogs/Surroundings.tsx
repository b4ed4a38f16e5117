import { dictionary } from "../../core/language";
import { Names } from "../../table/Names";
import { everyone } from "../../table/roster";
import { Dialog } from "../../ui/Dialog";
import { Group } from "../../ui/fields";
import { useStated } from "../useStated";
import type { CreatureProps } from "./Dialogs";

const t = dictionary({
  title: ["{name}: who is near", "{name}: кто рядом"],
  engaged: ["Engaged with", "В схватке с"],
  aura: ["In the aura: {names}", "В ауре: {names}"],
});

/** With no map, the GM's word on who stands where. Each change is sent at once. */
export function SurroundingsDialog({ view, id, creature, anchor, onClose }: CreatureProps) {
  const [{ engaged, in_aura: inAura }, state] = useStated(creature);
  const others = everyone(view).filter((other) => other.id !== id && other.status !== "dead");
  const enemiesFirst = [...others].sort((a, b) => Number(a.side === creature.side) - Number(b.side === creature.side));

  function reach(chosen: string[]) {
    const changed = others.filter((other) => chosen.includes(other.id) !== inAura.includes(other.id));
    const stated = Object.fromEntries(changed.map((other) => [other.id, chosen.includes(other.id)]));
    state({ in_aura: chosen }, { set: { target: id, in_aura: stated } });
  }

  return (
    <Dialog title={t("title", { name: creature.name })} class="facts-dialog" anchor={anchor} onClose={onClose}>
      <Group label={t("engaged")}>
        <Names
          creatures={enemiesFirst.filter(({ status }) => status === "up")}
          chosen={engaged}
          onChange={(chosen) => state({ engaged: chosen }, { set: { target: id, engaged: chosen } })}
        />
      </Group>
      {creature.auras.length > 0 && (
        <Group label={t("aura", { names: creature.auras.join(", ") })}>
          <Names creatures={others} chosen={inAura} onChange={reach} />
        </Group>
      )}
    </Dialog>
  );
}
