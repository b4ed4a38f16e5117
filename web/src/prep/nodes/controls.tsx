import { useContext, useId, useState } from "preact/hooks";
import { dictionary } from "../../core/language";
import { Button } from "../../ui/Button";
import { Figure, TextInput } from "../../ui/fields";
import { type Data, type Editing, type Grammar, type Kind, KnownIds } from "./grammar";

export const t = dictionary({
  add: ["add…", "добавить…"],
  remove: ["Remove: {what}", "Убрать: {what}"],
  another: ["Add: {what}", "Добавить: {what}"],
  more: ["More for: {what}", "Уточнить: {what}"],
  detail: ["+ detail", "+ уточнить"],
  rule: ["+ a rule", "+ правило"],
  do: ["+ what happens", "+ что происходит"],
  up: ["Move up: {what}", "Поднять: {what}"],
  duration: ["1m, 8h, 1d", "1 мин, 8 ч"],
  hours: ["{n}h", "{n} ч"],
  minutes: ["{n}m", "{n} мин"],
  seconds: ["{n}s", "{n} с"],
});

interface Choice {
  key: string;
  label: string;
  group?: string;
}

interface MenuProps {
  label: string;
  choices: readonly Choice[];
  value?: string;
  /** The first entry, which stands for none. */
  none?: string;
  onChoose: (key: string) => void;
}

/** With no `value`, it is a menu of things to add, and springs back. A long list gets its headings. */
export function Menu({ label, choices, value, none, onChoose }: MenuProps) {
  const groups = [...new Set(choices.map((choice) => choice.group ?? ""))].sort();
  const options = (some: readonly Choice[]) =>
    some.map((choice) => (
      <option key={choice.key} value={choice.key}>
        {choice.label}
      </option>
    ));
  const within = (group: string) => options(choices.filter((choice) => (choice.group ?? "") === group));
  const shown = choices.find((choice) => choice.key === value)?.label ?? none;
  return (
    // A select is as wide as its longest entry. The span is as wide as the chosen one, and the select lies over it.
    <span class={value === undefined ? "node-menu adding" : "node-menu"} data-shown={shown}>
      <select
        aria-label={label}
        value={value ?? ""}
        onChange={({ currentTarget }) => {
          const key = currentTarget.value;
          if (value === undefined) currentTarget.value = "";
          if (key || value !== undefined) onChoose(key);
        }}
      >
        {none !== undefined && <option value="">{none}</option>}
        {groups.length < 2
          ? options(choices)
          : groups.map((group) =>
              group ? (
                <optgroup key={group} label={group}>
                  {within(group)}
                </optgroup>
              ) : (
                within(group)
              ),
            )}
      </select>
    </span>
  );
}

interface ControlProps extends Editing<unknown> {
  grammar: Grammar;
  kind: Kind;
  label: string;
  /** What holds while it is empty. */
  usual?: string | number | null;
  required?: boolean;
}

/** The control for any value that fits in a line. */
export function Control(props: ControlProps) {
  const { grammar, kind, label, usual, required, value, onChange } = props;
  const named = { "aria-label": label, required };
  switch (kind.form) {
    case "word":
      return (
        <Menu
          label={label}
          choices={grammar.words[kind.of ?? ""] ?? []}
          none={required || usual ? undefined : "—"}
          value={String(value ?? usual ?? "")}
          onChoose={onChange}
        />
      );
    case "number":
      return <Figure {...named} placeholder={usual?.toString()} value={value} onChange={onChange} />;
    case "prose":
      return (
        <textarea {...named} rows={1} value={String(value ?? "")} onInput={(e) => onChange(e.currentTarget.value)} />
      );
    case "dice":
      return <TextInput {...named} size={6} value={String(value ?? "")} onChange={onChange} />;
    case "duration":
      return <TextInput {...named} size={8} placeholder={t("duration")} value={lasting(value)} onChange={onChange} />;
    case "range": {
      const text = Array.isArray(value) ? [...new Set(value)].join("/") : String(value ?? "");
      return <TextInput {...named} size={7} placeholder="80/320" value={text} onChange={onChange} />;
    }
    case "list":
      return kind.item?.form === "word" ? <Chips {...props} /> : <Names {...props} />;
    case "map":
      return <Pairs {...props} />;
    default:
      return <IdInput label={label} required={required} value={String(value ?? "")} onChange={onChange} />;
  }
}

function lasting(value: unknown): string {
  if (typeof value !== "number") return String(value ?? "");
  if (value % 3600 === 0) return t("hours", { n: value / 3600 });
  return value % 60 === 0 ? t("minutes", { n: value / 60 }) : t("seconds", { n: value });
}

function IdInput({ label, required, value, onChange }: Editing<string> & { label: string; required?: boolean }) {
  const [ids, id] = [useContext(KnownIds), useId()];
  return (
    <>
      <input
        autocomplete="off"
        list={id}
        aria-label={label}
        required={required}
        size={Math.min(40, Math.max(12, value.length))}
        value={value}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
      <datalist id={id}>
        {ids.map((known) => (
          <option key={known} value={known} />
        ))}
      </datalist>
    </>
  );
}

function Chips({ grammar, kind, label, value, onChange }: ControlProps) {
  const words = grammar.words[kind.item?.of ?? ""] ?? [];
  const chosen = (value ?? []) as string[];
  return (
    <>
      {chosen.map((key) => {
        const word = words.find((each) => each.key === key)?.label ?? key;
        return (
          <Button
            key={key}
            class="node-chip"
            aria-label={t("remove", { what: word })}
            onClick={() => onChange(chosen.filter((other) => other !== key))}
          >
            {word} <span aria-hidden="true">×</span>
          </Button>
        );
      })}
      <Menu
        label={label}
        none={chosen.length > 0 ? "+" : t("add")}
        choices={words.filter((word) => !chosen.includes(word.key))}
        onChoose={(key) => onChange([...chosen, key])}
      />
    </>
  );
}

/** Several ids, with commas between them. */
function Names({ label, value, onChange }: ControlProps) {
  const [typed, setTyped] = useState("");
  const read = (text: string) => text.split(",").flatMap((name) => name.trim() || []);
  const given = ((value ?? []) as string[]).join(", ");
  return (
    <IdInput
      label={label}
      value={read(typed).join(", ") === given ? typed : given}
      onChange={(text) => {
        setTyped(text);
        onChange(read(text));
      }}
    />
  );
}

function Pairs({ grammar, kind, label, value, onChange }: ControlProps) {
  // The rows are kept here, since an object would reorder numbers and merge a half-typed key with another.
  const [rows, setRows] = useState(Object.entries((value ?? {}) as Data));
  function change(changed: [string, unknown][]) {
    setRows(changed);
    onChange(Object.fromEntries(changed.filter(([key]) => key)));
  }
  const put = (index: number, row: [string, unknown]) => change(rows.map((old, at) => (at === index ? row : old)));
  return (
    <>
      {rows.map(([key, item], index) => (
        <span key={index} class="node-field">
          <IdInput label={`${label} ${index + 1}`} value={key} onChange={(typed) => put(index, [typed, item])} />→
          <Control
            grammar={grammar}
            kind={kind.item ?? kind}
            label={`${label}: ${key}`}
            value={item}
            onChange={(changed) => put(index, [key, changed])}
          />
        </span>
      ))}
      <Button
        kind="quiet"
        icon="plus"
        label={t("another", { what: label })}
        onClick={() => change([...rows, ["", 1]])}
      />
    </>
  );
}
