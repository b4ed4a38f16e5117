import { effect, type Signal, signal } from "@preact/signals";

/** A choice that this browser remembers. Where storage is forbidden, it lasts as long as the page. */
export function remembered<T extends string>(name: string, choices: readonly T[], initial: T): Signal<T> {
  const stored = recall(name);
  const choice = signal(choices.find((known) => known === stored) ?? initial);
  let chosen = false;
  effect(() => {
    const value = choice.value;
    if (chosen) keep(name, value);
    chosen = true;
  });
  return choice;
}

export function recall(name: string): string | null | undefined {
  return attempt(() => localStorage.getItem(`hitcells.${name}`));
}

/** All whose names begin so, by the rest of the name. */
export function recallAll(prefix: string): [name: string, value: string][] {
  const whole = `hitcells.${prefix}`;
  const all = attempt(() => Object.entries<string>(localStorage)) ?? [];
  return all.flatMap(([name, value]) => (name.startsWith(whole) ? [[name.slice(whole.length), value]] : []));
}

export function keep(name: string, value: string): void {
  attempt(() => localStorage.setItem(`hitcells.${name}`, value));
}

export function forget(name: string): void {
  attempt(() => localStorage.removeItem(`hitcells.${name}`));
}

function attempt<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}
