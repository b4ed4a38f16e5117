import type { Act, Api, GmCreature } from "../../api/types";
import { capital, dictionary } from "../../core/language";
import { CoverChoice } from "../../table/CoverChoice";
import { optionFor, toDraft } from "../../table/picker/draft";
import { Provoked } from "../../table/picker/Provoked";
import { t as pickerWord } from "../../table/picker/words";
import { everyone } from "../../table/roster";
import { SwayChoice } from "../../table/SwayChoice";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Field, Group } from "../../ui/fields";
import { common } from "../../words/common";
import { useDesk } from "../desk";
import { useStated } from "../useStated";
import type { CreatureProps } from "./Dialogs";

const t = dictionary({
  title: ["{name}: the facts", "{name}: обстоятельства"],
  lost: ["Target out of sight", "Цель не видна"],
  cancel: ["Cancel the action", "Отменить действие"],
  stay: ["Cancel the movement", "Отменить перемещение"],
});

/** A locked declaration stands, but the world around it is still the GM's to state. Each change is sent at once. */
export function FactsDialog({ view, id, creature, anchor, onClose }: CreatureProps) {
  const { table } = useDesk();
  const { main, bonus, conduct } = toDraft(creature.declaration?.declared);
  const [{ provokes }, state] = useStated({ provokes: conduct.move?.provokes ?? [] });
  const cancel = (isBonus: boolean) =>
    table.send({ correct: { actor: id, bonus: isBonus, cancel: true } }).then(onClose);
  return (
    <Dialog title={t("title", { name: creature.name })} class="facts-dialog" anchor={anchor} onClose={onClose}>
      <p>{capital(creature.declaration?.text ?? "")}</p>
      {main && <ActFacts creature={creature} act={main} bonus={false} onCancel={cancel} />}
      {bonus && <ActFacts creature={creature} act={bonus} bonus onCancel={cancel} />}
      {!main && (conduct.move || conduct.move_first) && (
        <Button kind="danger" onClick={() => cancel(false)}>
          {t("stay")}
        </Button>
      )}
      <Provoked
        foes={everyone(view).filter(({ side, status }) => side !== creature.side && status === "up")}
        likely={creature.provokes}
        chosen={provokes}
        onChange={(chosen) => state({ provokes: chosen }, { correct: { actor: id, provokes: chosen } })}
      />
    </Dialog>
  );
}

interface ActProps {
  creature: GmCreature;
  act: Act;
  bonus: boolean;
  onCancel: (bonus: boolean) => void;
}

function ActFacts({ creature, act: shown, bonus, onCancel }: ActProps) {
  const [act, state] = useStated(shown);
  const option = optionFor(creature, act);
  const correct = (facts: Omit<Api["Correct"], "actor">) => ({ correct: { actor: creature.id, bonus, ...facts } });
  const change = (facts: Pick<Act, "distance" | "target_lost" | "advantage" | "disadvantage">) =>
    state(facts, correct(facts));
  return (
    <Group label={option?.name ?? ""}>
      <div class="fields">
        <Field label={common("distance")}>
          <input
            type="number"
            min={0}
            defaultValue={act.distance?.toString()}
            onChange={({ currentTarget: { value } }) => value && change({ distance: Number(value) })}
          />
        </Field>
        <Button pressed={act.target_lost ?? false} onClick={() => change({ target_lost: !act.target_lost })}>
          {t("lost")}
        </Button>
        <SwayChoice value={act} onChange={change} />
        <CoverChoice value={act.cover} onChange={(cover) => state({ cover }, correct({ cover: cover ?? "none" }))} />
        <Button kind="danger" onClick={() => onCancel(bonus)}>
          {t("cancel")}
        </Button>
        {option?.shot && creature.crowded && !act.disadvantage && (
          <Button class="picker-offer" onClick={() => change({ disadvantage: true })}>
            {pickerWord("crowded")}
          </Button>
        )}
      </div>
    </Group>
  );
}
