/** The order of the picker's rows, and which of them are in sight. */
import type { ActionOption, Api, CreatureView } from "../../api/types";
import { hasWords } from "../../core/language";
import type { Part } from "./draft";
import { t } from "./words";

const SHEET_KEYS = [..."1234567890ZXCVBN"];
/** The same for every creature, so that fingers can learn them. */
const BASIC_KEYS: Record<string, string> = {
  dodge: "Q",
  dash: "W",
  disengage: "E",
  hide: "R",
  help: "T",
  extinguish: "Y",
  medicine: "U",
  kit: "I",
  weak: "A",
  medium: "S",
  strong: "D",
  cast: "F",
  simple: "G",
  other: "H",
  escape: "J",
  unarmed: "K",
  grapple: "L",
  shove: "O",
};

/** Up to so many actions of a sheet are simply listed. */
const SHORT_LIST = 10;
const MOST_USED = 5;

const FITS: Record<Part, (option: ActionOption) => boolean> = {
  main: () => true,
  bonus: (option) => Boolean(option.as_bonus) || option.cost === "free",
  second: (option) => Boolean(option.second_by),
};

/** A level of slots, or the id of a pool. */
export type Supply = number | string;

/** What the reader has narrowed a list to, or opened in it. */
export interface Sieve {
  text: string;
  supply?: Supply;
  opened?: string;
  blockedToo?: boolean;
}

export interface Row {
  option: ActionOption;
  name: string;
  heading?: string;
  /** Its level is in the heading above it. */
  levelled?: boolean;
  key?: string;
  /** All the ways of one spell, the usual one first. */
  ways?: Row[];
}

export interface Rows {
  own: Row[];
  basic: Row[];
  /** How many are left out because they would lapse now. */
  folded: number;
}

export function isLong(actor: CreatureView): boolean {
  return actor.options.filter(({ use, way_of }) => use && !way_of).length > SHORT_LIST;
}

interface Given {
  actor: CreatureView;
  outOfTurn: boolean;
  part: Part;
  sieve: Sieve;
  handles?: Api["Repertoire"]["actions"];
  /** How often each action has been declared. */
  habits: Record<string, number>;
}

/** Reactions, legendary and lair actions are only taken out of turn, and come first then. */
export function rowsOf(given: Given): Rows {
  const { actor, outOfTurn, part, sieve } = given;
  const interrupts = (option: ActionOption) => ["reaction", "legendary", "lair"].includes(option.cost);
  const sheet = actor.options.filter((option) => option.use && option.cost !== "rider");
  const listed = [...(outOfTurn ? sheet.filter(interrupts) : []), ...sheet.filter((option) => !interrupts(option))];
  const fits = ({ option }: Row) => FITS[part](option);
  const basic = actor.options
    .filter((option) => !option.use && option.uses?.left !== 0 && sieve.supply === undefined)
    .map((option) => ({ option, name: option.name, key: BASIC_KEYS[option.kind ?? option.do ?? ""] }))
    .filter((row) => fits(row) && hasWords(row.name, sieve.text));

  const rows = withWays(listed.filter((option) => isFound(option, given)));
  if (!isLong(actor)) return { own: keyed(rows, sieve).filter(fits), basic, folded: 0 };
  const fitting = rows.filter(fits);
  const narrowed = sieve.text.trim() !== "" || sieve.supply !== undefined;
  const open = fitting.filter(({ option, ways = [] }) => !option.blocked || ways.some((way) => !way.option.blocked));
  const blocked = fitting.filter((row) => !open.includes(row));
  const own = narrowed
    ? [...(typeof sieve.supply === "number" ? byLevel(open).reverse() : open), ...blocked]
    : [...inSections(open, given.habits), ...(sieve.blockedToo ? headed(blocked, () => t("notNow")) : [])];
  return { own: keyed(own, sieve), basic, folded: fitting.length - own.length };
}

function isFound(option: ActionOption, { sieve: { text, supply }, handles }: Given): boolean {
  const handle = handles?.[option.use ?? ""];
  const spends = typeof supply === "number" ? option.slots.includes(supply) : !supply || handle?.pool === supply;
  return spends && hasWords(`${option.name} ${handle?.words ?? ""}`, text);
}

function withWays(options: ActionOption[]): Row[] {
  return options.flatMap((option) => {
    if (options.some(({ use }) => use === option.way_of)) return [];
    const ways = [option, ...options.filter(({ way_of }) => way_of === option.use)];
    if (ways.length === 1) return { option, name: option.name };
    return {
      option,
      name: option.family ?? option.name,
      ways: ways.map((way) => ({
        option: way,
        levelled: way.level === option.level,
        name: way.way ?? way.name,
      })),
    };
  });
}

function inSections(rows: Row[], habits: Given["habits"]): Row[] {
  const used = (row: Row) => (row.ways ?? [row]).reduce((sum, { option }) => sum + (habits[option.use ?? ""] ?? 0), 0);
  const usual = rows
    .filter(used)
    .sort((a, b) => used(b) - used(a))
    .slice(0, MOST_USED);
  const rest = byLevel(rows.filter((row) => !usual.includes(row))).map((row) => ({ ...row, levelled: true }));
  return [
    ...headed(usual, () => t("mostUsed")),
    ...headed(rest, ({ level }) => (level ? t("level", { n: level }) : t("noSlots"))),
  ];
}

function byLevel(rows: Row[]): Row[] {
  return [...rows].sort((a, b) => (a.option.level ?? 0) - (b.option.level ?? 0));
}

function headed(rows: Row[], title: (option: ActionOption) => string): Row[] {
  const titles = rows.map(({ option }) => title(option));
  return rows.map((row, index) => ({ ...row, heading: titles[index - 1] === titles[index] ? "" : titles[index] }));
}

/** While a spell is open, the keys are its ways'. */
function keyed(rows: Row[], { opened }: Sieve): Row[] {
  const numbered = (each: Row[]) => each.map((row, index) => ({ ...row, key: SHEET_KEYS[index] }));
  const open = rows.find(({ option, ways }) => ways && option.use === opened);
  return open ? rows.map((row) => (row === open ? { ...row, ways: numbered(row.ways ?? []) } : row)) : numbered(rows);
}
