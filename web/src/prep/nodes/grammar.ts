import { signal } from "@preact/signals";
import { createContext } from "preact";
import { orToast, request } from "../../api/client";
import type { Api } from "../../api/types";
import { language } from "../../core/language";

export type Grammar = Api["Grammar"];
export type Field = Api["FormField"];
export type Kind = Api["FormValue"];
/** A node or a part of one, as a file spells it. */
export type Data = Record<string, unknown>;

export interface Editing<T> {
  value: T;
  onChange: (value: T) => void;
}

/** The ids that a node may mention, such as the sheet's other actions. They are offered wherever one is typed. */
export const KnownIds = createContext<readonly string[]>([]);

const loaded = signal<Record<string, Grammar>>({});
const asked = new Set<string>();

/** Fetched once for each language. Until it comes, the other language's serves, so that a form keeps its state. */
export function currentGrammar(): Grammar | undefined {
  const wanted = language.value;
  if (!asked.has(wanted)) {
    asked.add(wanted);
    orToast(request<Grammar>("GET", "/api/grammar")).then((grammar) => {
      if (grammar) loaded.value = { ...loaded.value, [wanted]: grammar };
      else asked.delete(wanted);
    });
  }
  return loaded.value[wanted] ?? Object.values(loaded.value)[0];
}

/** A shape with only what it cannot do without. */
export function blankShape(grammar: Grammar, name: string): Data {
  const shape = grammar.shapes[name];
  const needed = (shape?.fields ?? []).filter((field) => field.required);
  const fields = needed.map((field) => [field.key, blankValue(grammar, field.value)]);
  return { ...(shape?.tag && { node: shape.tag }), ...Object.fromEntries(fields) };
}

export function blankValue(grammar: Grammar, kind: Kind): unknown {
  switch (kind.form) {
    case "word":
      return grammar.words[kind.of ?? ""]?.[0]?.key;
    case "part":
      return blankShape(grammar, kind.of ?? "");
    case "number":
      return Math.max(1, kind.low ?? 1);
    case "dice":
      return "1d6";
    case "flag":
      return true;
    case "list":
      return [];
    case "map":
      return {};
    default:
      return "";
  }
}

/** Whether it takes lines of its own, under its node's sentence. */
export function isBlock(kind: Kind): boolean {
  return ["part", "node"].includes(kind.item?.form ?? kind.form);
}

export function isEmpty(value: unknown): boolean {
  return value === undefined || value === null || value === "" || (Array.isArray(value) && value.length === 0);
}
