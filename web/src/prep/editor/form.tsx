import type { ComponentChildren } from "preact";
import { dictionary, type Glossary } from "../../core/language";
import { Button } from "../../ui/Button";
import { Checkbox, type Choices, choicesOf, Field, Figure, Group, Select, TextInput } from "../../ui/fields";
import { withKey } from "../sheets";

const t = dictionary({
  add: ["add…", "добавить…"],
  remove: ["Remove: {what}", "Убрать: {what}"],
});

export interface Editing<T> {
  value: T;
  onChange: (value: T) => void;
}

/** Controls for the fields of `value`. Each changes its own key alone, so what no control shows is kept. */
export function formOf<T extends object>({ value, onChange }: Editing<T>) {
  type Key = keyof T & string;
  const set = (key: Key) => (given: unknown) => onChange(withKey(value, key, given));
  const labelled = (key: Key, label: string, control: ComponentChildren) => (
    <Field key={key} label={label}>
      {control}
    </Field>
  );
  const text = (key: Key, label: string, options: { size?: number; placeholder?: string } = {}) =>
    labelled(
      key,
      label,
      <TextInput maxLength={200} {...options} value={String(value[key] ?? "")} onChange={set(key)} />,
    );
  return {
    set,
    text,
    dice: (key: Key, label: string) => text(key, label, { size: 9 }),
    /** `usual` is what holds while it is empty. */
    number: (key: Key, label: string, usual?: number | string) =>
      labelled(key, label, <Figure placeholder={usual?.toString()} value={value[key]} onChange={set(key)} />),
    prose: (key: Key, label: string, rows = 3) =>
      labelled(
        key,
        label,
        <textarea rows={rows} value={String(value[key] ?? "")} onInput={(e) => set(key)(e.currentTarget.value)} />,
      ),
    /** While the key is absent, the first choice holds. */
    select: (key: Key, label: string, choices: Choices<unknown>) =>
      labelled(key, label, <Select choices={choices} value={value[key] ?? choices[0]?.[0]} onChange={set(key)} />),
    check: (key: Key, label: string) => (
      <Checkbox key={key} value={Boolean(value[key])} onChange={(on) => set(key)(on || null)}>
        {label}
      </Checkbox>
    ),
    tags: <K extends string>(key: Key, label: string, names: Glossary<K>) => (
      <Tags key={key} label={label} names={names} value={(value[key] as K[]) ?? []} onChange={set(key)} />
    ),
  };
}

export function optional<K extends string>(names: Glossary<K>): Choices<K | null> {
  return [[null, "—"], ...choicesOf(names)];
}

/** Any number of a glossary's words. */
function Tags<K extends string>({
  label,
  names,
  value,
  onChange,
}: Editing<K[]> & { label: string; names: Glossary<K> }) {
  const left = choicesOf(names).filter(([key]) => !value.includes(key));
  return (
    <div class="editor-tags">
      <span class="field-label">{label}</span>
      <div class="row">
        {value.map((key) => (
          <Button
            key={key}
            aria-label={t("remove", { what: names(key) })}
            onClick={() => onChange(value.filter((other) => other !== key))}
          >
            {names(key)} <span aria-hidden="true">×</span>
          </Button>
        ))}
        <Select<K | null>
          key={value.length}
          label={label}
          value={null}
          choices={[[null, t("add")], ...left]}
          onChange={(key) => key && onChange([...value, key])}
        />
      </div>
    </div>
  );
}

interface RowsProps<T> extends Editing<T[]> {
  label: string;
  adding: string;
  blank: T;
  row: (editing: Editing<T>) => ComponentChildren;
}

/** A list that can grow and shrink, with a row of controls for each item. */
export function Rows<T>({ label, adding, blank, value, onChange, row }: RowsProps<T>) {
  const add = (
    <Button kind="quiet" class="editor-add" icon="plus" onClick={() => onChange([...value, blank])}>
      {adding}
    </Button>
  );
  if (value.length === 0) return add;
  return (
    <Group label={label}>
      {value.map((item, index) => (
        <div key={index} class="editor-row">
          <div class="fields grow">
            {row({
              value: item,
              onChange: (changed) => onChange(value.map((old, at) => (at === index ? changed : old))),
            })}
          </div>
          <Button
            kind="quiet"
            icon="trash"
            label={t("remove", { what: `${label} ${index + 1}` })}
            onClick={() => onChange(value.filter((_, at) => at !== index))}
          />
        </div>
      ))}
      {add}
    </Group>
  );
}
