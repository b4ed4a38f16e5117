import { useState } from "preact/hooks";
import { patchBetween } from "../../api/patch";
import type { GmView, Sheet } from "../../api/types";
import { dictionary, nameOf } from "../../core/language";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Checkbox, Segments } from "../../ui/fields";
import { common } from "../../words/common";
import { keepInLibrary } from "../library";
import { StatPane } from "../StatBlock";
import { DEFAULTS, USUAL_SCORES, unnumbered } from "../sheets";
import { useStatBlock } from "../useAsked";
import { useOnce } from "../useOnce";
import { Actions } from "./Actions";
import { Defences, Numbers, Supplies } from "./Numbers";
import { Traits } from "./Traits";

const t = dictionary({
  title: ["Sheet: {name}", "Лист: {name}"],
  untitled: ["A new sheet", "Новый лист"],
  part: ["Part of the sheet", "Часть листа"],
  numbers: ["Numbers", "Параметры"],
  actions: ["Actions", "Действия"],
  defences: ["Defences", "Защита"],
  supplies: ["Supplies", "Запасы"],
  traits: ["Traits", "Особенности"],
  keep: ["Keep a copy in my library", "Сохранить копию в моей библиотеке"],
  block: ["Stat block", "Блок параметров"],
  unsaved: [
    "The changes are not saved. Close again to drop them.",
    "Изменения не сохранены. Закройте ещё раз, чтобы их отбросить.",
  ],
});

const PARTS = ["numbers", "actions", "defences", "supplies", "traits"] as const;

interface Props {
  view: GmView;
  sheet: Sheet;
  /** The editor closes if it gives true. `changes` is a merge patch of only what was touched. */
  onSave: (sheet: Sheet, changes: Sheet) => Promise<boolean>;
  onClose: () => void;
  /** Of a creature that lives outside the library, which may then keep a copy of it. */
  id?: string;
}

/** The server reads every draft, so the stat block beside the form shows what the engine will make of it. */
export function SheetEditor({ view, sheet, onSave, onClose, id }: Props) {
  const [first] = useState<Sheet>({
    ...DEFAULTS,
    name: id,
    ...sheet,
    abilities: { ...USUAL_SCORES, ...sheet.abilities },
  });
  const [draft, setDraft] = useState(first);
  const [part, setPart] = useState<(typeof PARTS)[number]>("numbers");
  const [warnedOf, setWarnedOf] = useState<Sheet | null>(null);
  const [keep, setKeep] = useState(true);
  const [busy, once] = useOnce();
  const { data: block, error } = useStatBlock(draft);
  const editing = { value: draft, onChange: setDraft };

  async function save() {
    if (!(await onSave(draft, patchBetween(first, draft)))) return;
    if (id && keep) {
      const [, copy] = unnumbered(id, { ...draft, name: draft.name || id, hidden: false });
      await keepInLibrary([copy]);
    }
    onClose();
  }

  const footer = (
    <>
      <div class="grow">
        {id && (
          <Checkbox value={keep} onChange={setKeep}>
            {t("keep")}
          </Checkbox>
        )}
      </div>
      {warnedOf === draft && (
        <p class="fault" role="alert">
          {t("unsaved")}
        </p>
      )}
      <Button onClick={onClose}>{common("cancel")}</Button>
      <Button type="submit" kind="primary" icon="check">
        {common("save")}
      </Button>
    </>
  );
  return (
    <Dialog
      title={nameOf(first) ? t("title", { name: nameOf(first) }) : t("untitled")}
      class="prep-dialog editor"
      footer={footer}
      onSubmit={() => once(save)}
      onClose={() => (draft === first || warnedOf === draft ? onClose() : setWarnedOf(draft))}
    >
      <div class="prep-tabs">
        <Segments label={t("part")} value={part} onChange={setPart} choices={PARTS.map((key) => [key, t(key)])} />
      </div>
      <div class="prep-columns wide" aria-busy={busy}>
        <div key={part} class="prep-form">
          {part === "numbers" && <Numbers {...editing} view={view} block={block} />}
          {part === "actions" && <Actions {...editing} block={block} />}
          {part === "defences" && <Defences {...editing} />}
          {part === "supplies" && <Supplies {...editing} />}
          {part === "traits" && <Traits {...editing} />}
        </div>
        <div class="prep-preview">
          <StatPane label={t("block")} block={block} fault={error?.message} />
        </div>
      </div>
    </Dialog>
  );
}
