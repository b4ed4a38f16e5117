import { useState } from "preact/hooks";
import type { Api, Sheet } from "../../api/types";
import { dictionary, nameOf } from "../../core/language";
import { Button } from "../../ui/Button";
import { ActionHead } from "../StatBlock";
import { ActionForm, costName } from "./ActionForm";
import { Entry } from "./Entry";
import type { Editing } from "./form";
import { GearSearch } from "./GearSearch";
import { without } from "./sheet";
import { STARTS, type Start, started, startName } from "./starts";

const t = dictionary({
  search: ["Add a weapon, an item, a spell or a feature", "Добавить оружие, предмет, заклинание или умение"],
  own: ["Or your own:", "Или своё:"],
  order: [
    "The first melee attack is its opportunity attack.",
    "Первая рукопашная атака в списке служит провоцированной.",
  ],
});

export function Actions({ block, ...editing }: Editing<Sheet> & { block?: Api["StatBlock"] }) {
  const { value: sheet, onChange } = editing;
  const [text, setText] = useState("");
  const [opened, setOpened] = useState<string | null>(null);
  const all = Object.entries(sheet.actions ?? {});
  // One that a power has taken the place of is among the traits.
  const shown = all.filter(([id]) => !sheet.powers?.[id]);
  const lines = block?.groups.flatMap((group) => group.actions) ?? [];

  function add(start: Start) {
    const [id, changed] = started(sheet, start, text.trim());
    onChange(changed);
    setOpened(id);
    setText("");
  }

  function moveUp(index: number) {
    const pair = shown.slice(index - 1, index + 1);
    const swapped = all.map((entry) => (pair.includes(entry) && pair.find((other) => other !== entry)) || entry);
    onChange({ ...sheet, actions: Object.fromEntries(swapped) });
  }

  return (
    <>
      <GearSearch
        {...editing}
        label={t("search")}
        books={["weapons", "items", "spells", "features"]}
        text={text}
        onText={setText}
      />
      <fieldset class="editor-starts" aria-label={t("own")}>
        <span class="hint">{t("own")}</span>
        {STARTS.map((start) => (
          <Button key={start} icon="plus" onClick={() => add(start)}>
            {startName(start)}
          </Button>
        ))}
      </fieldset>
      <ul class="editor-entries">
        {shown.map(([id, action], index) => {
          const line = lines.find((each) => each.id === id);
          return (
            <Entry
              key={id}
              id={id}
              name={nameOf(action, id)}
              head={
                line && (
                  <>
                    <ActionHead action={{ ...line, manual: false }} />
                    {action.cost && action.cost !== "action" && <span class="search-tag">{costName(action.cost)}</span>}
                  </>
                )
              }
              open={opened === id}
              onOpen={(open) => setOpened(open ? id : null)}
              onUp={index > 0 ? () => moveUp(index) : undefined}
              onRemove={() => onChange(without(sheet, [id]))}
            >
              <ActionForm {...editing} id={id} action={action} />
            </Entry>
          );
        })}
      </ul>
      {shown.length > 1 && <p class="hint">{t("order")}</p>}
    </>
  );
}
