import { useState } from "preact/hooks";
import type { Api } from "../../api/types";
import { capital, hasWords } from "../../core/language";
import { toggled } from "../../core/lists";
import { Button } from "../../ui/Button";
import { Group } from "../../ui/fields";
import { SearchBox } from "../../ui/SearchBox";
import { t } from "./words";

/** More than so many are searched for. */
const ALL_IN_SIGHT = 20;
const MOST_FOUND = 12;

interface Props {
  label: string;
  options: Api["Pickable"][];
  chosen: readonly string[];
  /** One more takes the place of the oldest. */
  most?: number;
  /** The first of a long list are offered before anything is typed. */
  suggests?: boolean;
  onChange: (chosen: string[]) => void;
}

/** Some out of a book's list. */
export function Picks({ label, options, chosen, most, suggests, onChange }: Props) {
  const [text, setText] = useState("");
  const searched = options.length > ALL_IN_SIGHT;
  const found = options
    .filter(({ id, words }) => (text.trim() || suggests) && !chosen.includes(id) && hasWords(words, text))
    .slice(0, MOST_FOUND);
  const own = [...new Set(chosen)].map((id) => options.find((each) => each.id === id) ?? { id, name: id, words: id });

  function toggle(option?: Api["Pickable"]) {
    if (option) onChange(toggled(chosen, option.id).slice(most ? -most : 0));
    setText("");
  }
  const chips = (shown: Api["Pickable"][]) =>
    shown.length > 0 && (
      <div class="build-picks">
        {shown.map((option) => (
          <Button key={option.id} pressed={chosen.includes(option.id)} onClick={() => toggle(option)}>
            {capital(option.name)} {option.detail && <span class="hint">{option.detail}</span>}
          </Button>
        ))}
      </div>
    );
  return (
    <Group label={label}>
      {chips(searched ? own : options)}
      {searched && (
        <>
          <SearchBox
            label={t("find", { what: label })}
            value={text}
            onChange={setText}
            onEnter={() => toggle(found[0])}
          />
          {chips(found)}
        </>
      )}
    </Group>
  );
}
