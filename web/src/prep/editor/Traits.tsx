import { useState } from "preact/hooks";
import type { Api, Sheet } from "../../api/types";
import { dictionary, nameOf } from "../../core/language";
import { Button } from "../../ui/Button";
import { PartEditor } from "../nodes/PartEditor";
import { TraitHead } from "../StatBlock";
import { field, idFrom } from "../sheets";
import { Entry } from "./Entry";
import { type Editing, formOf, Rows } from "./form";
import { GearSearch } from "./GearSearch";
import { Names } from "./Names";
import { headingOf, omit, without, withPower } from "./sheet";

const t = dictionary({
  search: ["Add a monster's trait or a class feature", "Добавить особенность чудовища или умение"],
  own: ["Or your own:", "Или своё:"],
  trait: ["Trait", "Особенность"],
  name: ["Name", "Название"],
  rules: ["What it does", "Что она делает"],
  printed: ["Lines of text", "Строки текста"],
  line: ["Line of text", "Строка текста"],
  heading: ["Heading", "Заголовок"],
  text: ["Text", "Текст"],
});

export function Traits({ block, ...editing }: Editing<Sheet> & { block?: Api["StatBlock"] }) {
  const { value: sheet, onChange } = editing;
  const [text, setText] = useState("");
  const [opened, setOpened] = useState<string | null>(null);
  const ids = Object.keys({ ...sheet.actions, ...sheet.powers });

  function add() {
    const id = idFrom(text.trim() || "trait", ids);
    onChange(withPower(sheet, id, { name: text.trim() || t("trait") }));
    setOpened(id);
    setText("");
  }

  return (
    <>
      <GearSearch {...editing} label={t("search")} books={["traits", "features"]} text={text} onText={setText} />
      <fieldset class="editor-starts" aria-label={t("own")}>
        <span class="hint">{t("own")}</span>
        <Button icon="plus" onClick={add}>
          {t("trait")}
        </Button>
      </fieldset>
      <ul class="editor-entries">
        {Object.entries(sheet.powers ?? {}).map(([id, stored]) => {
          const line = block?.traits.find((each) => each.id === id);
          const printed = sheet.traits?.[headingOf(sheet, id) ?? ""];
          const power = {
            value: stored.text || !printed ? stored : { ...stored, text: printed },
            onChange: (changed: Api["Feature"]) => onChange(withPower(sheet, id, changed)),
          };
          return (
            <Entry
              key={id}
              id={id}
              name={nameOf(stored, id)}
              head={line && <TraitHead trait={line} />}
              open={opened === id}
              onOpen={(open) => setOpened(open ? id : null)}
              onRemove={() => onChange(withPower(sheet, id, null))}
            >
              <div class="fields editor-names">
                <Names {...power} label={t("name")} />
              </div>
              <PartEditor
                {...power}
                shape="Feature"
                label={t("rules")}
                ids={ids}
                except={["name", "name_ru", "text"]}
                usual={["rules"]}
              />
              {formOf(power).prose("text", t("text"), 2)}
            </Entry>
          );
        })}
      </ul>
      <Lines {...editing} />
      {formOf(editing).prose("notes", field("notes"))}
    </>
  );
}

interface Line {
  heading?: string;
  text?: string;
  /** The actions and flags that it gave, if it has been read. */
  gave?: string[];
}

/** The printed traits that no power stands for. */
function linesOf(sheet: Sheet): Line[] {
  return Object.entries(sheet.traits ?? {})
    .map(([heading, text]) => ({ heading, text, gave: sheet.bound?.[heading] }))
    .filter(({ heading, gave }) => heading === "Senses" || !gave?.some((id) => sheet.powers?.[id]));
}

/** Two lines with one heading are joined, so that neither is lost. What a line gave stays when it is reworded. */
function withLines(sheet: Sheet, lines: Line[]): Sheet {
  const old = linesOf(sheet).map(({ heading = "" }) => heading);
  const [traits, bound] = [new Map<string, string>(), new Map<string, string[]>()];
  for (const { heading = "", text = "", gave } of lines.filter((line) => line.heading || line.text || line.gave)) {
    const key = heading.trim() || t("trait");
    const earlier = traits.get(key) ?? (old.includes(key) ? undefined : sheet.traits?.[key]);
    traits.set(key, earlier ? `${earlier}\n${text}` : text);
    if (gave) bound.set(key, [...(bound.get(key) ?? []), ...gave]);
  }
  const merged = <V,>(whole: Record<string, V> | undefined, now: Map<string, V>) => ({
    ...omit(
      whole,
      old.filter((key) => !now.has(key)),
    ),
    ...Object.fromEntries(now),
  });
  return { ...sheet, traits: merged(sheet.traits, traits), bound: merged(sheet.bound, bound) };
}

function Lines({ value: sheet, onChange }: Editing<Sheet>) {
  // A sheet cannot hold a line that is half typed, so they are kept here until something else changes them.
  const [typed, setTyped] = useState<{ lines: Line[]; of: Sheet["traits"] }>();
  const lines = typed && typed.of === sheet.traits ? typed.lines : linesOf(sheet);
  function change(changed: Line[]) {
    const gone = changed.length < lines.length ? lines.find((line) => !changed.includes(line))?.gave : undefined;
    const next = without(withLines(sheet, changed), gone ?? []);
    setTyped({ lines: changed, of: next.traits });
    onChange(next);
  }
  return (
    <div class="editor-traits">
      <Rows<Line>
        label={t("printed")}
        adding={t("line")}
        blank={{}}
        value={lines}
        onChange={change}
        row={(line) => [
          formOf(line).text("heading", t("heading")),
          formOf(line).prose("text", t("text"), Math.min(6, Math.ceil((line.value.text?.length || 1) / 55))),
        ]}
      />
    </div>
  );
}
