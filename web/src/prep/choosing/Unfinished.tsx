import { dictionary } from "../../core/language";
import { toast } from "../../core/toasts";
import { Button } from "../../ui/Button";
import { common } from "../../words/common";
import { draftOf, setDraft } from "../drafts";

const t = dictionary({
  unfinished: ["Not saved yet:", "Ещё не сохранено:"],
  drop: ["Drop the draft: {name}", "Отбросить черновик: {name}"],
  dropped: ["The draft is dropped: {name}", "Черновик отброшен: {name}"],
});

export interface Waiting {
  key: string;
  name: string;
  resume: () => void;
}

/** The way back to what a closed dialog or a reload has interrupted. */
export function Unfinished({ drafts }: { drafts: Waiting[] }) {
  function drop({ key, name }: Waiting) {
    const dropped = draftOf(key);
    setDraft(key);
    toast(t("dropped", { name }), "info", { label: common("bringBack"), run: () => setDraft(key, dropped) });
  }
  if (drafts.length === 0) return null;
  return (
    <div class="row prep-unfinished">
      <span class="hint">{t("unfinished")}</span>
      {drafts.map((draft) => (
        <span key={draft.key}>
          <Button icon="edit" onClick={draft.resume}>
            <span class="clipped">{draft.name}</span>
          </Button>
          <Button kind="quiet" icon="close" label={t("drop", { name: draft.name })} onClick={() => drop(draft)} />
        </span>
      ))}
    </div>
  );
}
