import { signal } from "@preact/signals";

interface Toast {
  text: string;
  tone: "error" | "info";
  action?: { label: string; run: () => void };
}

const SHOWN_MS = 7000;
const MOST = 3;
const OVERDUE_MS = 400;

export const toasts = signal<Toast[]>([]);

export function toast(text: string, tone: Toast["tone"] = "error", action?: Toast["action"]): void {
  const shown = { text, tone, action };
  toasts.value = [...toasts.peek().filter((other) => other.text !== text), shown].slice(-MOST);
  setTimeout(() => dismiss(shown), SHOWN_MS + 30 * text.length);
}

export function dismiss(gone: Toast): void {
  toasts.value = toasts.value.filter((shown) => shown !== gone);
}

/** How many commands have been on their way for long enough to be wondered about. */
export const overdue = signal(0);

/** Says that a command is on its way, if it takes a while, until the returned function is called. */
export function showOnItsWay(): () => void {
  let shown = false;
  const timer = setTimeout(() => {
    shown = true;
    overdue.value += 1;
  }, OVERDUE_MS);
  return () => {
    clearTimeout(timer);
    if (shown) overdue.value -= 1;
  };
}
