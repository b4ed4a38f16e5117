type Plain = Record<string, unknown>;

function isPlain(value: unknown): value is Plain {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function fieldsOf(whole: object): Map<string, unknown> {
  return new Map(Object.entries(whole).filter(([, value]) => value !== undefined));
}

/** The JSON merge patch from one to the other. Where the order of keys has changed, it names every mapping, in order. */
export function patchBetween(before: object, after: object): Plain {
  const [old, now] = [fieldsOf(before), fieldsOf(after)];
  const staying = [...old.keys()].filter((key) => now.has(key));
  const reordered = [...now.keys()].some((key, place) => place < staying.length && key !== staying[place]);
  const changes: [string, unknown][] = [...old.keys()].filter((key) => !now.has(key)).map((key) => [key, null]);
  for (const [key, value] of now) {
    const was = old.get(key);
    const changed = JSON.stringify(was) !== JSON.stringify(value);
    if (isPlain(was) && isPlain(value)) {
      if (changed || reordered) changes.push([key, patchBetween(was, value)]);
    } else if (changed) {
      changes.push([key, value]);
    }
  }
  return Object.fromEntries(changes);
}

/** The other way, as the server does it: the keys that the patch names trade places to take its order. */
export function patched<T extends object>(whole: T, patch: object): T {
  const [merged, changes] = [fieldsOf(whole), fieldsOf(patch)];
  for (const [key, change] of changes) {
    const was = merged.get(key);
    merged.set(key, isPlain(change) ? patched(isPlain(was) ? was : {}, change) : change);
  }
  const named = [...changes.keys()];
  const order = [...merged.keys()].map((key) => (changes.has(key) ? (named.shift() ?? key) : key));
  return Object.fromEntries(order.flatMap((key) => (changes.get(key) === null ? [] : [[key, merged.get(key)]]))) as T;
}
