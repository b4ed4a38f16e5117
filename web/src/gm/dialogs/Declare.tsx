import { useState } from "preact/hooks";
import type { Declaration } from "../../api/types";
import { dictionary } from "../../core/language";
import { Picker } from "../../table/picker/Picker";
import { inRounds, undeclared } from "../../table/roster";
import { inStepWith, packOf, Together } from "../../table/Together";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Checkbox } from "../../ui/fields";
import { PARTY } from "../../words/sides";
import { useDesk } from "../desk";
import type { CreatureProps } from "./Dialogs";

const t = dictionary({
  withdraw: ["Withdraw", "Снять заявку"],
  outOfTurn: ["{name}: out of turn", "{name}: вне очереди"],
  reaction: ["Spends the reaction", "Тратит реакцию"],
});

export function DeclareDialog({ view, creature, anchor, onClose }: CreatureProps) {
  const desk = useDesk();
  const declared = view.rules.initiative === "declared";
  const group = creature.owner || (declared && creature.side !== PARTY) ? packOf(view, creature) : [creature];
  // Those selected, or else the copies that have so far been doing the same.
  const [actors, setActors] = useState(() => {
    const selected = group.filter(({ id, can_declare }) => can_declare && desk.selection.value.includes(id));
    return (selected.length > 1 ? selected : inStepWith(view, creature, group)).map(({ id }) => id);
  });

  function declare(declaration: Declaration | null) {
    const ids = actors.length > 0 ? actors : [creature.id];
    onClose();
    desk.table.send({ declare: Object.fromEntries(ids.map((id) => [id, declaration])) });
    const next = undeclared(view).find(({ id }) => !ids.includes(id));
    if (declaration && declared && next) desk.select(next.id);
  }

  return (
    <Dialog title={creature.name} class="picker-dialog" anchor={anchor} onClose={onClose}>
      <Together pack={group} chosen={actors} onChange={setActors} />
      <Picker view={view} actor={creature} onDone={declare}>
        {creature.declaration && <Button onClick={() => declare(null)}>{t("withdraw")}</Button>}
      </Picker>
    </Dialog>
  );
}

export function OutOfTurnDialog({ view, creature, anchor, detail, onClose }: CreatureProps) {
  const desk = useDesk();
  const [reaction, setReaction] = useState(false);

  function act(action: Declaration) {
    onClose();
    desk.table.send({ act: { actor: creature.id, action, reaction } });
  }

  return (
    <Dialog
      title={inRounds(view) ? t("outOfTurn", { name: creature.name }) : creature.name}
      class="picker-dialog"
      anchor={anchor}
      onClose={onClose}
    >
      <Picker view={view} actor={creature} outOfTurn picked={detail} onDone={act}>
        {creature.can_react && view.fighting && (
          <Checkbox value={reaction} onChange={setReaction}>
            {t("reaction")}
          </Checkbox>
        )}
      </Picker>
    </Dialog>
  );
}
