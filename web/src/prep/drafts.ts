import { signal } from "@preact/signals";
import { forget, keep, recall, recallAll } from "../core/storage";

const PREFIX = "draft.";
const WRITE_AFTER_MS = 300;

/** What has been typed and not yet saved, by what it is about. It outlasts its dialog and the page. */
const drafts = signal<Record<string, unknown>>(
  Object.fromEntries(recallAll(PREFIX).map(([key, text]) => [key, JSON.parse(text)])),
);
const unwritten = new Set<string>();

function write(): void {
  for (const key of unwritten) {
    const draft = drafts.peek()[key];
    forget(PREFIX + key);
    if (draft !== undefined) keep(PREFIX + key, JSON.stringify(draft));
    if (draft === undefined || recall(PREFIX + key)) unwritten.delete(key);
  }
}

addEventListener("beforeunload", (event) => {
  write();
  // The browser has no room for it, so it asks before it leaves.
  if (unwritten.size > 0) event.preventDefault();
});

export function draftOf<T>(key: string): T | undefined {
  return drafts.value[key] as T | undefined;
}

export function draftsUnder<T>(prefix: string): [key: string, draft: T][] {
  return Object.entries(drafts.value as Record<string, T>).filter(([key]) => key.startsWith(prefix));
}

/** With no draft, it drops the one that there was. */
export function setDraft(key: string, draft?: unknown): void {
  const { [key]: _, ...others } = drafts.peek();
  drafts.value = draft === undefined ? others : { ...others, [key]: draft };
  unwritten.add(key);
  setTimeout(write, draft === undefined ? 0 : WRITE_AFTER_MS);
}

/** As `useState`. Setting it to `empty` itself drops the draft. */
export function useDraft<T>(key: string, empty: T): [T, (next: T | ((now: T) => T)) => void] {
  function set(next: T | ((now: T) => T)) {
    const draft = next instanceof Function ? next(draftOf<T>(key) ?? empty) : next;
    setDraft(key, draft === empty ? undefined : draft);
  }
  return [draftOf<T>(key) ?? empty, set];
}
