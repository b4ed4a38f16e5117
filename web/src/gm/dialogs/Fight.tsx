import { useState } from "preact/hooks";
import { together } from "../../api/table";
import type { GmCreature } from "../../api/types";
import { dictionary } from "../../core/language";
import { Names } from "../../table/Names";
import { bySide, everyone } from "../../table/roster";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Checkbox } from "../../ui/fields";
import { PARTY, sideName } from "../../words/sides";
import { useDesk } from "../desk";
import type { TableProps } from "./Dialogs";
import { Ending } from "./Ending";

const t = dictionary({
  start: ["Start a fight", "Начать бой"],
  go: ["Fight", "В бой"],
  surprised: ["Who is surprised?", "Кто застигнут врасплох?"],
  end: ["End the fight", "Закончить бой"],
  leaving: ["Wounds and supplies carry on. Who leaves the table?", "Раны и запасы сохраняются. Кого убрать со стола?"],
});

interface SidesProps {
  creatures: GmCreature[];
  chosen: string[];
  onChange: (chosen: string[]) => void;
}

/** Creatures one by one, or a whole side at once. */
function Sides({ creatures, chosen, onChange }: SidesProps) {
  return (
    <>
      {bySide(creatures).map(([side, members]) => {
        const ids = members.map(({ id }) => id);
        const rest = chosen.filter((id) => !ids.includes(id));
        return (
          <div key={side}>
            <Checkbox
              value={ids.every((id) => chosen.includes(id))}
              onChange={(all) => onChange(all ? [...rest, ...ids] : rest)}
            >
              <b>{sideName(side)}</b>
            </Checkbox>
            <Names creatures={members} chosen={chosen} onChange={onChange} />
          </div>
        );
      })}
    </>
  );
}

export function StartFightDialog({ view, onClose }: TableProps) {
  const { table } = useDesk();
  const [surprised, setSurprised] = useState<string[]>([]);
  function start() {
    onClose();
    table.send({ fight: { surprised } });
  }
  const footer = (
    <Button data-autofocus type="submit" kind="primary" icon="sword" hotkey="Enter">
      {t("go")}
    </Button>
  );
  return (
    <Dialog title={t("start")} footer={footer} onClose={onClose} onSubmit={start}>
      <p class="muted">{t("surprised")}</p>
      <Sides
        creatures={everyone(view).filter(({ status }) => status !== "dead")}
        chosen={surprised}
        onChange={setSurprised}
      />
    </Dialog>
  );
}

export function EndFightDialog({ view, onClose }: TableProps) {
  const { table } = useDesk();
  const others = everyone(view).filter(({ side }) => side !== PARTY);
  const [leaving, setLeaving] = useState(others.filter(({ status }) => status === "dead").map(({ id }) => id));
  function end() {
    onClose();
    table.send(together([{ end_fight: {} }, ...(leaving.length > 0 ? [{ remove: { targets: leaving } }] : [])]));
  }
  const footer = (
    <Button data-autofocus type="submit" kind="primary" hotkey="Enter">
      {t("end")}
    </Button>
  );
  return (
    <Dialog title={t("end")} footer={footer} onClose={onClose} onSubmit={end}>
      <Ending view={view} outright />
      <p class="muted">{t("leaving")}</p>
      <Sides creatures={others} chosen={leaving} onChange={setLeaving} />
    </Dialog>
  );
}
