import { useState } from "preact/hooks";
import { useTable } from "../../api/table";
import type { Act, Api, CreatureView } from "../../api/types";
import { useFetched } from "../../api/useFetched";
import { hasWords } from "../../core/language";
import { Button } from "../../ui/Button";
import { Counter, Group } from "../../ui/fields";
import { SearchBox } from "../../ui/SearchBox";
import { formHabit } from "./habits";
import { t } from "./words";

interface Props {
  actor: CreatureView;
  act: Act;
  /** The one that would be spent. */
  slot?: number;
  habits: Record<string, number>;
  onChange: (act: Act) => void;
  /** There is no number to set for it. */
  onSettled: (act: Act) => void;
}

/** The monsters that an action allows, and then the one that is chosen. With no `count`, as many come as can. */
export function FormList({ actor, act, slot, habits, onChange, onSettled }: Props) {
  const asked = new URLSearchParams({ actor: actor.id, use: act.use ?? "", ...(slot && { slot: String(slot) }) });
  const { data, error } = useFetched<Api["FormOptions"]>(useTable().path(`/forms?${asked}`));
  const [text, setText] = useState("");
  const chosen = data?.forms.find(({ id }) => id === act.form);
  if (chosen) {
    const count = Math.min(act.count ?? chosen.most, chosen.most);
    return (
      <div class="row">
        <Button class="grow" icon="edit" label={t("form")} onClick={() => onChange({ ...act, form: undefined })}>
          {chosen.name}
        </Button>
        {chosen.most > 1 && (
          <Counter
            label={t("count")}
            min={1}
            max={chosen.most}
            value={count}
            onChange={(n) => onChange({ ...act, count: n === chosen.most ? undefined : n })}
          />
        )}
        <p class="hint">{chosen.summary}</p>
      </div>
    );
  }

  const used = ({ id }: Api["FormOption"]) => habits[formHabit(id)] ?? 0;
  const found = (data?.forms ?? []).filter(({ words }) => hasWords(words, text)).sort((a, b) => used(b) - used(a));
  function pick(form?: Api["FormOption"]) {
    if (form) (form.most > 1 ? onChange : onSettled)({ ...act, form: form.id, count: undefined });
  }
  return (
    <Group label={t("form")}>
      <div class="picker-list picker-forms" aria-busy={!data && !error}>
        <SearchBox label={t("searchForms")} value={text} onChange={setText} onEnter={() => pick(found[0])} />
        {error && <p class="fault">{error.message}</p>}
        {found.map((form) => (
          <button key={form.id} type="button" class="pick" onClick={() => pick(form)}>
            <span class="pick-name">
              {form.name} {form.most > 1 && `×${form.most}`}
            </span>
            <span class="hint pick-summary" title={form.summary}>
              {t("challenge", { cr: form.challenge })} · {form.summary}
            </span>
          </button>
        ))}
        {data && found.length === 0 && <p class="hint">{t("nothingFound")}</p>}
      </div>
    </Group>
  );
}
