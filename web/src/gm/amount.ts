/** Reading what the GM types for a creature: `12`, `2к6+3 огонь`, `+8`, `28 fire dex 15`, `6 огонь лов сл 15`. The server reads the dice. */
import type { Api } from "../api/types";
import { fold, glossary } from "../core/language";
import { abilityName, damageName } from "../words/terms";

export const flagName = glossary({
  attack: ["An attack", "Атака", "attack"],
  critical: ["Critical", "Крит", "критический"],
  magical: ["Magical", "Магия", "магический"],
  silvered: ["Silver", "Серебро", "silvered", "серебряный", "посеребрённый"],
  adamantine: ["Adamantine", "Адамантин", "адамантиновый"],
});

const DC_WORDS = ["dc", "сл", "сложность"];
const IDLE_WORDS = ["save", "damage", "спас", "спасбросок", "урон", "урона"];

export type Flag = (typeof flagName.keys)[number];

interface Amount {
  heals: boolean;
  dice: string;
  types: (typeof damageName.keys)[number][];
  save?: Api["Area"]["save"];
  dc?: number;
  flags: Flag[];
  /** A word that means nothing here, or more than one thing. */
  unknown?: string;
}

export function readAmount(typed: string): Amount {
  const text = typed.trim();
  const amount: Amount = { heals: text.startsWith("+"), dice: "", types: [], flags: [] };
  // On the other layout, «в» is the D key, "r" is the К key, and "l" is the Д key.
  const tidy = text
    .replace(/^\+/, "")
    .replace(/(^|[\d\s+-])[вrl](?=\d)/gi, "$1d")
    .replace(/,(?!\d)|[;:()]/g, " ");
  let saysDc = false;
  const rest = tidy.replace(/(\p{L}{2,}(?: +\p{L}{2,})*)(\s*\d+)?/gu, (whole, phrase: string, number?: string) => {
    if (phrase.toLowerCase() === "kh") return whole;
    const all = phrase.split(/ +/);
    saysDc ||= all.some((word) => DC_WORDS.includes(fold(word)));
    const words = all.filter((word) => ![...DC_WORDS, ...IDLE_WORDS].includes(fold(word)));
    if (words.length > 0 && !readWord(amount, words.join(" "))) {
      for (const word of words) if (!readWord(amount, word)) amount.unknown ??= word;
    }
    if (!number || !(amount.save || saysDc) || amount.dc !== undefined) return ` ${number ?? ""}`;
    amount.dc = Number(number);
    return " ";
  });
  return { ...amount, dice: rest.trim() };
}

function readWord(amount: Amount, word: string): boolean {
  const [types, flags, saves] = [damageName.find(word), flagName.find(word), abilityName.find(word)];
  const save = saves.find((key) => [key, abilityName(key).toLowerCase()].includes(word.toLowerCase()));
  // «сил» is Strength, though «силовое поле» starts so too.
  if (save) amount.save = save;
  else if (types.length + flags.length + saves.length !== 1) return false;
  else if (types.length > 0) amount.types.push(...types);
  else if (saves[0]) amount.save = saves[0];
  else amount.flags.push(...flags);
  return true;
}
