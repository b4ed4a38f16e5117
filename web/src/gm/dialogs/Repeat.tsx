import { capital, dictionary } from "../../core/language";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { common } from "../../words/common";
import { useDesk } from "../desk";
import { repeaters, repeatFor, toolName } from "../tools";
import type { TableProps } from "./Dialogs";

const t = dictionary({
  all: ["Repeat", "Повторить"],
  free: ["Only what spends nothing", "Только то, что без затрат"],
});

/** Stands between the key and a repeat that would use something up. */
export function RepeatDialog({ view, anchor, onClose }: TableProps) {
  const { table } = useDesk();
  const all = repeaters(view);
  const free = all.filter(({ last_declaration: last }) => !last?.spends);
  function repeat(actors: typeof all) {
    onClose();
    if (actors.length > 0) table.send(repeatFor(actors));
  }
  const footer = (
    <>
      {free.length > 0 && <Button onClick={() => repeat(free)}>{t("free")}</Button>}
      <Button data-autofocus type="submit" kind="primary" icon="repeat" hotkey="Enter">
        {t("all")}
      </Button>
    </>
  );
  return (
    <Dialog title={toolName("repeat")} anchor={anchor} footer={footer} onClose={onClose} onSubmit={() => repeat(all)}>
      <ul class="stack">
        {all.map(({ id, name, last_declaration: last }) => (
          <li key={id}>
            <p>
              <span class="name">{name}</span>: {capital(last?.text ?? "")}
            </p>
            {last?.spends && <p class="spends">{common("spends", { what: last.spends })}</p>}
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
