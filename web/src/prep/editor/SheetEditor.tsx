import { useEffect, useState } from "preact/hooks";
import { patchBetween, patched } from "../../api/patch";
import type { GmView, Sheet } from "../../api/types";
import { dictionary, nameOf } from "../../core/language";
import { toast } from "../../core/toasts";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Checkbox, Segments, TextInput } from "../../ui/fields";
import { common } from "../../words/common";
import { BuildForm } from "../build/BuildForm";
import { draftOf, setDraft } from "../drafts";
import { keepInLibrary, libraryCopy } from "../library";
import { StatPane } from "../StatBlock";
import { filled, usualHp, withKey } from "../sheets";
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
  build: ["Build", "Класс и раса"],
  actions: ["Actions", "Действия"],
  defences: ["Defences", "Защита"],
  supplies: ["Supplies", "Запасы"],
  traits: ["Traits", "Особенности"],
  keep: ["Keep a copy in my library", "Сохранить копию в моей библиотеке"],
  as: ["The copy's name", "Имя копии"],
  block: ["Stat block", "Блок параметров"],
  unsaved: [
    "The changes are not saved. Close again, and they wait as a draft.",
    "Изменения не сохранены. Закройте ещё раз, и они останутся в черновике.",
  ],
  resumed: ["This is your unsaved draft.", "Это ваш несохранённый черновик."],
  drop: ["Drop the changes", "Отбросить изменения"],
  dropped: ["The changes are dropped: {name}", "Изменения отброшены: {name}"],
});

const PARTS = ["numbers", "build", "actions", "traits", "defences", "supplies"] as const;
type Part = (typeof PARTS)[number];

/** The boxes that show what a build gives, for as long as the GM has not typed in them. */
const WORKED_OUT = ["hit_die", "max_hp", "ac", "speed", "initiative", "size", "saves", "skills"] as const;

export interface SheetDraft {
  sheet: Sheet;
  changes: Sheet;
}

interface Props {
  view: GmView;
  sheet: Sheet;
  /** What its draft is kept under. */
  draftKey: string;
  /** The editor closes if it gives true. `changes` is a merge patch of only what was touched. */
  onSave: (sheet: Sheet, changes: Sheet) => Promise<boolean>;
  onClose: () => void;
  /** Of a creature that lives outside the library, which may then keep a copy of it. */
  id?: string;
  /** It has joined the table, so its starting values are past. */
  seated?: boolean;
  /** It is being made from nothing, so its HP follow its cells until they are typed. */
  unmade?: boolean;
}

/** The server reads every draft, so the stat block beside the form shows what the engine will make of it. */
export function SheetEditor({ view, sheet: given, draftKey, onSave, onClose, id, seated, unmade }: Props) {
  const [sheet] = useState(given);
  const [first] = useState(filled({ name: id, ...sheet }));
  const [resumed] = useState(draftOf<SheetDraft>(draftKey));
  const [draft, setShown] = useState(resumed ? patched(first, resumed.changes) : first);
  const [part, setPart] = useState<Part>("numbers");
  const [warnedOf, setWarnedOf] = useState<Sheet | null>(null);
  const [turnedWith, setTurnedWith] = useState<Sheet>();
  const [copyName, setCopyName] = useState<string | null>(null);
  const [busy, once] = useOnce();
  const { data: block, error, fresh } = useStatBlock(draft);
  const changes: Sheet = patchBetween(first, draft);
  const changed = Object.keys(changes).length > 0;

  function change(edited: Sheet) {
    const follows = unmade && draft.max_hp === usualHp(draft) && edited.max_hp === draft.max_hp;
    const next = follows ? { ...edited, max_hp: usualHp(edited) } : edited;
    const patch = patchBetween(first, next);
    setShown(next);
    setDraft(draftKey, Object.keys(patch).length > 0 ? { sheet, changes: patch } : undefined);
  }
  const editing = { value: draft, onChange: change };

  // Another level or score changes a built sheet all over, and the server says how.
  const read = block?.sheet.build && filled(block.sheet);
  const numbers = read
    ? WORKED_OUT.reduce((whole, key) => (key in changes ? whole : withKey(whole, key, read[key])), draft)
    : draft;
  function turnTo(next: Part) {
    setTurnedWith(draft);
    setPart(next);
  }
  // The other parts list what the new build gives, as soon as it is known.
  useEffect(() => {
    if (read && fresh && !error && changed && turnedWith === draft) change(read);
  }, [turnedWith, fresh]);

  const copy = () => libraryCopy(id ?? "", draft, first);
  async function save() {
    if (!(await onSave(patched(sheet, changes), changes))) return;
    setDraft(draftKey);
    if (copyName !== null) {
      await keepInLibrary([copyName === nameOf(copy()) ? copy() : { ...copy(), name: copyName, name_ru: "" }]);
    }
    onClose();
  }

  function drop() {
    const dropped = draftOf<SheetDraft>(draftKey);
    setDraft(draftKey);
    onClose();
    if (!dropped) return;
    toast(t("dropped", { name: nameOf(draft) }), "info", {
      label: common("bringBack"),
      run: () => setDraft(draftKey, dropped),
    });
  }

  const footer = (
    <>
      <div class="row grow">
        {id && (
          <Checkbox value={copyName !== null} onChange={(on) => setCopyName(on ? nameOf(copy()) : null)}>
            {t("keep")}
          </Checkbox>
        )}
        {copyName !== null && (
          <TextInput aria-label={t("as")} required maxLength={200} value={copyName} onChange={setCopyName} />
        )}
      </div>
      {warnedOf === draft ? (
        <p class="fault" role="alert">
          {t("unsaved")}
        </p>
      ) : (
        resumed && changed && <p role="status">{t("resumed")}</p>
      )}
      <Button onClick={drop}>{changed ? t("drop") : common("cancel")}</Button>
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
      onClose={() => (!changed || warnedOf === draft ? onClose() : setWarnedOf(draft))}
    >
      <div class="prep-tabs">
        <Segments label={t("part")} value={part} onChange={turnTo} choices={PARTS.map((key) => [key, t(key)])} />
      </div>
      <div class="prep-columns wide" aria-busy={busy}>
        <div key={part} class="prep-form">
          {part === "numbers" && (
            <Numbers
              value={numbers}
              onChange={(edited) => change(patched(draft, patchBetween(numbers, edited)))}
              view={view}
              block={block}
            />
          )}
          {part === "build" && <BuildForm value={draft} onChange={(built) => change(filled(built))} />}
          {part === "actions" && <Actions {...editing} block={block} />}
          {part === "traits" && <Traits {...editing} block={block} />}
          {part === "defences" && <Defences {...editing} />}
          {part === "supplies" && <Supplies {...editing} seated={seated} />}
        </div>
        <div class="prep-preview">
          <StatPane label={t("block")} block={block} fault={error?.message} />
        </div>
      </div>
    </Dialog>
  );
}
