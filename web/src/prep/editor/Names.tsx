import { useState } from "preact/hooks";
import { dictionary, language } from "../../core/language";
import { Button } from "../../ui/Button";
import { type Editing, formOf } from "./form";

const t = dictionary({
  name: ["In English", "По-английски"],
  name_ru: ["In Russian", "По-русски"],
  stale: ["Russian readers still see “{name}”.", "По-английски осталось «{name}»."],
  both: ["Use one name for both", "Одно имя для обоих языков"],
});

interface Named {
  name?: string;
  name_ru?: string;
}

/** The first box holds the name that this reader sees, and the second the other language's. */
export function Names<T extends Named>({ label, ...editing }: Editing<T> & { label: string }) {
  const { value, onChange } = editing;
  const [first, setFirst] = useState<Named>(value);
  const russian = language.value === "ru";
  const [own, other] = russian && first.name_ru ? (["name_ru", "name"] as const) : (["name", "name_ru"] as const);
  const form = formOf(editing);
  function unite() {
    const { name_ru: _, ...rest } = value;
    setFirst({});
    onChange({ ...rest, name: value[own] } as T);
  }
  return (
    <>
      {form.text(own, label)}
      {(!russian || first.name_ru) && form.text(other, t(other))}
      {value[own] && value[own] !== first[own] && value[other] && value[other] === first[other] && (
        <p class="hint editor-stale">
          {t("stale", { name: value[other] })}{" "}
          <Button kind="quiet" class="editor-add" onClick={unite}>
            {t("both")}
          </Button>
        </p>
      )}
    </>
  );
}
