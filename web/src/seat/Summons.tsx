import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useTable } from "../api/table";
import type { View } from "../api/types";
import { tableLink } from "../core/router";
import { Button } from "../ui/Button";
import { AboveDialogs, Dialog } from "../ui/Dialog";
import { Question } from "./Question";
import { isAwaited } from "./situation";
import { t } from "./words";

interface Props {
  view: View;
  /** The page is not the table's own, so it has no place for a question. */
  away: boolean;
  children: ComponentChildren;
}

/** Keeps what the table waits for in sight, over any page or dialog. Answering loses nothing that lies beneath. */
export function Summons({ view, away, children }: Props) {
  const [answering, setAnswering] = useState(false);
  const [prompt] = view.waiting;
  const awaited = view.role === "seat" && Object.values(view.creatures).some((own) => isAwaited(view, own));
  const asked = prompt !== undefined;
  useEffect(() => {
    if (!asked) setAnswering(false);
  }, [asked]);
  useBuzz(view.role === "seat" && (asked || awaited));

  const call = prompt && !answering && (
    <div class="summons" role="alert">
      <span class="clipped">{prompt.title}</span>
      <Button icon="die" onClick={() => setAnswering(true)}>
        {t("answer")}
      </Button>
    </div>
  );
  return (
    // The GM's dialogs leave the question's own panel in sight.
    <AboveDialogs.Provider value={(away || view.role === "seat") && call}>
      {children}
      {away && (call || (awaited && !asked && <ToTable />))}
      {answering && asked && (
        <Dialog title={t("tableWaits")} size="small" onClose={() => setAnswering(false)}>
          <Question waiting={view.waiting} />
        </Dialog>
      )}
    </AboveDialogs.Provider>
  );
}

function ToTable() {
  return (
    <div class="summons" role="alert">
      <span class="clipped">{t("tableWaits")}</span>
      <a class="button" href={tableLink(useTable())}>
        {t("toTable")}
      </a>
    </div>
  );
}

/** A phone lies on the table while its player talks. Browsers let it buzz only once it has been touched. */
function useBuzz(wanted: boolean): void {
  useEffect(() => {
    if (wanted && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(60);
  }, [wanted]);
}
