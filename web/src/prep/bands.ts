import type { Sheet } from "../api/types";
import { unnumbered } from "./sheets";

/** So many creatures of an encounter that are alike but for their numbers. */
export interface Band {
  id: string;
  sheet: Sheet;
  count: number;
}

function kindOf({ id, sheet }: Band): string {
  return JSON.stringify([id, sheet], (_, value) =>
    value?.constructor === Object
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => a.localeCompare(b)))
      : value,
  );
}

/** The bands with the one that is like `band` changed, or nothing if there is none. */
export function withBand(bands: Band[], band: Band, change: (old: Band) => Band): Band[] | undefined {
  const old = bands.find((each) => kindOf(each) === kindOf(band));
  return old && merged(bands.map((each) => (each === old ? change(old) : each)));
}

/** Those that are alike go together, in the order in which they first come. */
export function merged(bands: Band[]): Band[] {
  const alike = new Map<string, Band>();
  for (const band of bands.filter(({ count }) => count > 0)) {
    const key = kindOf(band);
    alike.set(key, { ...band, count: band.count + (alike.get(key)?.count ?? 0) });
  }
  return [...alike.values()];
}

export function bandsOf(creatures: Record<string, Sheet>): Band[] {
  const singles = Object.entries(creatures).map(([id, sheet]) => unnumbered(id, sheet));
  return merged(singles.map(([id, sheet]) => ({ id, sheet, count: 1 })));
}

/** Bands with one id share a series of numbers, so that no two creatures have one name. */
export function creaturesOf(bands: Band[]): Record<string, Sheet> {
  const everyone = bands.flatMap((band) => Array.from({ length: band.count }, () => band));
  const creatures = new Map<string, Sheet>();
  for (const { id, sheet } of everyone) {
    if (everyone.filter((other) => other.id === id).length === 1 && !creatures.has(id)) {
      creatures.set(id, sheet);
      continue;
    }
    let number = 1;
    while (creatures.has(`${id}${number}`)) number++;
    const names = { name: `${sheet.name || id} ${number}`, name_ru: sheet.name_ru && `${sheet.name_ru} ${number}` };
    creatures.set(`${id}${number}`, { ...sheet, ...names });
  }
  return Object.fromEntries(creatures);
}
