import { signal } from "@preact/signals";
import { dismiss, overdue, toasts } from "../core/toasts";
import { common } from "../words/common";
import { Button } from "./Button";

export const openDialogs = signal<string[]>([]);

/** A modal dialog makes the rest of the page inert, so the topmost one shows the toasts, and the page if none. */
export function Toasts({ within }: { within?: string }) {
  if (openDialogs.value.at(-1) !== within) return null;
  return (
    <div class="toasts">
      {overdue.value > 0 && (
        <p class="toast on-its-way" role="status">
          {common("onItsWay")}
        </p>
      )}
      {toasts.value.map((shown) => (
        <div key={shown.text} class={`toast ${shown.tone}`} role={shown.tone === "error" ? "alert" : "status"}>
          <p>{shown.text}</p>
          {shown.action && (
            <Button
              onClick={() => {
                shown.action?.run();
                dismiss(shown);
              }}
            >
              {shown.action.label}
            </Button>
          )}
          <Button kind="quiet" icon="close" label={common("close")} onClick={() => dismiss(shown)} />
        </div>
      ))}
    </div>
  );
}
