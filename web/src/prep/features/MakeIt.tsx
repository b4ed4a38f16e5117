import { useState } from "preact/hooks";
import { orToast, request } from "../../api/client";
import type { Api, Sheet } from "../../api/types";
import { Button } from "../../ui/Button";
import { FeatureEditor } from "./FeatureEditor";
import type { Homebrew } from "./shelf";
import { t } from "./words";

interface Props {
  sheet: Sheet;
  left: Api["LeftToTheGm"];
  onChange: (sheet: Sheet) => void;
}

/** Whatever of it the import did read is the start, with its numbers as they are. */
function startOf(sheet: Sheet, { field, key, name, text }: Props["left"]): Homebrew {
  const action = field === "actions" ? sheet.actions?.[key] : undefined;
  if (action) {
    const { text: prose, manual: _, name: __, name_ru: ___, ...rest } = action;
    const kind = action.kind === "spell" ? "spell" : action.kind === "other" ? "feat" : "weapon";
    return { kind, name, text: prose ?? text, action: rest, fixed: true };
  }
  const { rules, uses, per, tags, text: prose } = (field === "powers" && sheet.powers?.[key]) || {};
  return { name, text: prose ?? text, rules, uses, per, tags };
}

/** Opens the editor on something that an import could not run, and puts what is made there in its place. */
export function MakeIt({ sheet, left, onChange }: Props) {
  const [open, setOpen] = useState(false);
  async function give(id: string) {
    const asked = { creature: sheet, id, instead_of: [left.field, left.key] };
    const changes = await orToast(request<Api["SheetChanges"]>("POST", "/api/homebrew/give", asked));
    if (changes) onChange({ ...sheet, ...changes.fields });
  }
  return (
    // The editor stands inside the import's own form, which must not take its Save or a pasted text for its own.
    <div onSubmit={(event) => event.stopPropagation()} onPaste={(event) => event.stopPropagation()}>
      <Button icon="edit" aria-label={t("make", { name: left.name })} onClick={() => setOpen(true)}>
        {t("makeIt")}
      </Button>
      {open && (
        <FeatureEditor
          forASheet
          first={{ feature: startOf(sheet, left) }}
          onSaved={give}
          onClose={() => setOpen(false)}
        />
      )}
    </div>
  );
}
