import type { ComponentChildren, ComponentProps } from "preact";
import { useState } from "preact/hooks";
import type { Glossary } from "../core/language";
import { common } from "../words/common";
import { Button } from "./Button";

export function Field({ label, hint, children }: { label: string; hint?: string; children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is among the children.
    <label class="field">
      <span class="field-label">{label}</span>
      {children}
      {hint && <span class="hint">{hint}</span>}
    </label>
  );
}

interface Valued<T> {
  value: T;
  onChange: (value: T) => void;
}
type InputProps = Omit<ComponentProps<"input">, "value" | "onChange" | "type" | "role" | "list">;

export function TextInput({ value, onChange, ...rest }: Valued<string> & InputProps) {
  return (
    <input
      type="text"
      autocomplete="off"
      value={value}
      onInput={(event) => onChange(event.currentTarget.value)}
      {...rest}
    />
  );
}

/** A whole number, or null while it is empty. */
export function NumberInput({ value, onChange, ...rest }: Valued<number | null> & InputProps) {
  // What is half typed, such as a lone minus, stays as it is when the page is drawn again.
  const [typed, setTyped] = useState("");
  const read = (text: string) => (text === "" ? null : Number(text));
  return (
    <input
      type="number"
      value={read(typed) === value ? typed : (value ?? "")}
      onInput={({ currentTarget }) => {
        setTyped(currentTarget.value);
        onChange(read(currentTarget.value));
      }}
      {...rest}
    />
  );
}

/** A whole number of a form that the server reads. Whatever else is typed stays, for the server to say what is wrong. */
export function Figure({ value, onChange, ...rest }: Valued<unknown> & InputProps) {
  const [typed, setTyped] = useState("");
  const read = (text: string) => (/^[-+]?\d{1,9}$/.test(text.trim()) ? Number(text) : text.trim());
  return (
    <TextInput
      class="figure"
      value={read(typed) === (value ?? "") ? typed : String(value ?? "")}
      onChange={(text) => {
        setTyped(text);
        onChange(read(text));
      }}
      {...rest}
    />
  );
}

export function Checkbox({ value, onChange, children }: Valued<boolean> & { children: ComponentChildren }) {
  return (
    <label class="checkbox">
      <input type="checkbox" checked={value} onChange={(event) => onChange(event.currentTarget.checked)} />
      <span>{children}</span>
    </label>
  );
}

export type Choices<T> = readonly (readonly [value: T, label: string])[];

/** The choices for every key of a glossary. */
export function choicesOf<K extends string>(name: Glossary<K>): Choices<K> {
  return name.keys.map((key) => [key, name(key)]);
}

interface Chosen<T> extends Valued<T> {
  choices: Choices<T>;
}

export function Select<T>({ value, onChange, choices, label }: Chosen<T> & { label?: string }) {
  return (
    <select
      aria-label={label}
      onChange={(event) => {
        const chosen = choices[event.currentTarget.selectedIndex];
        if (chosen) onChange(chosen[0]);
      }}
    >
      {choices.map(([choice, text]) => (
        <option key={String(choice)} selected={choice === value}>
          {text}
        </option>
      ))}
    </select>
  );
}

/** A few choices, all in sight. */
export function Segments<T>({ value, onChange, choices, label }: Chosen<T> & { label: string }) {
  return (
    <fieldset class="segments" aria-label={label}>
      {choices.map(([choice, text]) => (
        <button key={String(choice)} type="button" aria-pressed={choice === value} onClick={() => onChange(choice)}>
          {text}
        </button>
      ))}
    </fieldset>
  );
}

interface CounterProps extends Valued<number> {
  label: string;
  min?: number;
  max?: number;
}

export function Counter({ value, onChange, label, min = 0, max = Number.POSITIVE_INFINITY }: CounterProps) {
  return (
    <fieldset class="counter" aria-label={label} data-repeats>
      <Button
        icon="minus"
        label={common("less", { what: label })}
        disabled={value <= min}
        onClick={() => onChange(value - 1)}
      />
      <output>{value}</output>
      <Button
        icon="plus"
        label={common("more", { what: label })}
        disabled={value >= max}
        onClick={() => onChange(value + 1)}
      />
    </fieldset>
  );
}

/** Several controls under one heading. */
export function Group({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    <fieldset class="group">
      <legend class="eyebrow">{label}</legend>
      {children}
    </fieldset>
  );
}
