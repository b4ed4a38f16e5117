import { effect } from "@preact/signals";
import { remembered } from "./storage";

export const language = remembered("language", ["en", "ru"], navigator.language.startsWith("ru") ? "ru" : "en");

effect(() => {
  document.documentElement.lang = language.value;
});

type Simple = readonly [en: string, ru: string];
type Counted = readonly [
  en: readonly [one: string, other: string],
  ru: readonly [one: string, few: string, many: string],
];
type Entry = Simple | Counted;

type Places<Text> = Text extends `${string}{${infer Place}}${infer Rest}`
  ? Place | Places<Rest>
  : Text extends readonly string[]
    ? Places<Text[number]> | "n"
    : never;
type Values<E extends Entry> = [Places<E[0]>] extends [never] ? [] : [values: Record<Places<E[0]>, string | number>];
/** Turns an entry into `never`, and so into a compile error, unless both languages have the same places. */
type Matched<D extends Record<string, Entry>> = {
  [K in keyof D]: [Places<D[K][0]>, Places<D[K][1]>] extends [Places<D[K][1]>, Places<D[K][0]>] ? unknown : never;
};

const PLURAL_RULES = { en: new Intl.PluralRules("en"), ru: new Intl.PluralRules("ru") };

/**
 * Makes a screen's `t` from pairs of English and Russian; a missing translation does not compile.
 * A text may have `{places}`. One that depends on `{n}` gives two English forms and three Russian ones.
 */
export function dictionary<const D extends Record<string, Entry>>(entries: D & Matched<D>) {
  return <K extends keyof D>(key: K, ...given: Values<D[K]>): string => {
    const values: Record<string, string | number> = given[0] ?? {};
    const text = (entries[key] as Entry)[language.value === "en" ? 0 : 1];
    const form = typeof text === "string" ? text : pluralForm(text, Number(values.n));
    return form.replace(/\{(\w+)\}/g, (_, place: string) => legible(String(values[place])));
  };
}

export interface Glossary<K extends string> {
  (key: K): string;
  keys: K[];
  /** The keys with a spelling, in either language, that starts with the text. An exact one excludes the rest. */
  find(text: string): K[];
}

/** Names for a set of keys: the English, the Russian, and any synonyms. */
export function glossary<K extends string>(terms: Record<K, [en: string, ru: string, ...string[]]>): Glossary<K> {
  const keys = Object.keys(terms) as K[];
  const having = (fits: (word: string) => boolean) => keys.filter((key) => terms[key].map(fold).some(fits));
  function find(text: string): K[] {
    const exact = having((word) => word === fold(text));
    return exact.length > 0 ? exact : having((word) => word.startsWith(fold(text)));
  }
  return Object.assign((key: K) => terms[key][language.value === "en" ? 0 : 1], { keys, find });
}

/** Without the marks by which a name would turn the rest of its line round. */
export function legible(text: string): string {
  return text.replace(/[\u061c\u200f\u202a-\u202e\u2066-\u2069]/g, "");
}

export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

function pluralForm(forms: readonly string[], n: number): string {
  const category = PLURAL_RULES[language.value].select(n);
  return (category === "one" ? forms[0] : category === "many" ? forms[2] : forms[1]) ?? "";
}

/** Search treats е and ё, and letter case, alike. */
export function fold(text: string): string {
  return text.trim().toLowerCase().replaceAll("ё", "е");
}

/** Whether each typed word is somewhere in the text. */
export function hasWords(text: string, typed: string): boolean {
  const folded = fold(text);
  return fold(typed)
    .split(/[\s-]+/)
    .every((word) => folded.includes(word));
}

/** A name from a sheet, in the reader's language if it has one. */
export function nameOf(named: { name?: string; name_ru?: string }, fallback = ""): string {
  return legible((language.value === "ru" && named.name_ru) || named.name || fallback);
}

export function signed(bonus: number): string {
  return bonus < 0 ? `−${-bonus}` : `+${bonus}`;
}

/** A share from 0 to 1. What is merely near to impossible or certain never shows as 0% or 100%. */
export function percent(share: number): string {
  if (share > 0 && share < 0.005) return "<1%";
  if (share < 1 && share >= 0.995) return ">99%";
  return `${Math.round(share * 100)}%`;
}
