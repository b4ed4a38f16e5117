import type { Sheet } from "../api/types";
import { idFrom, unnumbered } from "./sheets";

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

/** Only a whole series, from 1 up, is one of copies. Any other number is a part of its creature's name. */
export function bandsOf(creatures: Record<string, Sheet>): Band[] {
  const all = Object.entries(creatures).map((own) => ({ own, copy: unnumbered(...own) }));
  function isSeries([stem, { name }]: [string, Sheet]): boolean {
    const ids = all.filter(({ copy }) => copy[0] === stem && copy[1].name === name).map(({ own }) => own[0]);
    return ids.length > 1 && ids.every((_, index) => ids.includes(`${stem}${index + 1}`));
  }
  const singles = all.map(({ own, copy }) => (isSeries(copy) ? copy : own));
  return merged(singles.map(([id, sheet]) => ({ id, sheet, count: 1 })));
}

/** One that has been given a name of its own leaves the series of its id. */
function apart(bands: Band[]): Band[] {
  const taken = bands.map(({ id }) => id);
  const usual = (id: string) => bands.filter((band) => band.id === id).sort((a, b) => b.count - a.count)[0];
  return bands.map((band) => {
    if (usual(band.id)?.sheet.name === band.sheet.name) return band;
    const id = idFrom(band.sheet.name ?? band.id, taken);
    taken.push(id);
    return { ...band, id };
  });
}

/** Bands with one id and one name share a series of numbers, so that no two creatures have one name. */
export function creaturesOf(bands: Band[]): Record<string, Sheet> {
  const everyone = apart(bands).flatMap((band) => Array.from({ length: band.count }, () => band));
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
