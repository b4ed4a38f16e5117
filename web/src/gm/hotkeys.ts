import { isTyping, useKeys } from "../core/keys";
import { answerTo } from "../table/RollPrompt";
import { openDialogs } from "../ui/Toasts";
import type { Desk } from "./desk";
import { TOOLS } from "./tools";

export function useHotkeys(desk: Desk): void {
  useKeys((key, event) => {
    if (openDialogs.value.length > 0) return false;
    if (key === "Escape") {
      desk.putDown();
      return true;
    }
    // A die is only digits, so the letters keep their meaning in its field.
    const field = isTyping(event.target) ? event.target : null;
    if (field && field !== desk.promptInput.current) return false;

    if (event.ctrlKey || event.metaKey) {
      if (key === "Z") return runTool(desk, event.shiftKey ? "X" : "Z", event);
      return key === "Y" && runTool(desk, "X", event);
    }
    if (event.key === "?" || (key === "Slash" && event.shiftKey)) return runTool(desk, "?", event);
    if (key === "ArrowUp" || key === "ArrowDown" || (key.startsWith("Arrow") && !field)) return move(desk, key, event);
    // Harm and care for one whose roll waits, and takes the plain digits. Between two dice a plus is only a plus.
    if (/^[-+]$/.test(event.key) && !desk.promptInput.current?.value) {
      desk.amountInput.current?.focus();
      return event.key === "-";
    }
    if (/^[\d+]$/.test(event.key)) return !field && startTyping(desk, event.key);
    return !(field && key === "Delete") && runTool(desk, key, event);
  });
}

function runTool(desk: Desk, pressed: string, event: KeyboardEvent): boolean {
  const found = Object.entries(TOOLS).find(([, [key]]) => key === pressed);
  if (!found) return false;
  const [name, [, use]] = found;
  const run = use(desk);
  // A key held a moment too long must not play three rounds.
  if (run && !event.repeat) run(document.querySelector(`[data-tool=${name}]`) ?? undefined);
  return true;
}

/** Moves the focus and leaves the key unused, so that the browser types it there. */
function startTyping(desk: Desk, character: string): boolean {
  const { prompt } = desk;
  if (!prompt || (desk.digitsGoTo === "amount" && desk.current)) {
    desk.amountInput.current?.focus();
  } else if (prompt.wants === "choice") {
    const reply = prompt.replies[Number(character) - 1];
    if (reply) desk.table.send(answerTo(prompt, { choice: reply.value }));
    return true;
  } else {
    desk.toPrompt();
  }
  return false;
}

function move(desk: Desk, key: string, event: KeyboardEvent): boolean {
  if (event.target instanceof Element && event.target.closest(".log")) return false;
  const cards = [...document.querySelectorAll<HTMLElement>("[data-creature]")];
  if (cards.length === 0) return toBoard();
  const pointing = desk.pointing.value !== null;
  const focused = pointing ? cards.find((card) => card.contains(document.activeElement)) : undefined;
  const from = focused ?? cards.find((card) => card.dataset.creature === desk.current?.id);
  const to = from ? neighbour(cards, from, key) : cards[0];
  const id = to?.dataset.creature;
  if (!to || id === undefined) return true;
  to.querySelector<HTMLElement>(".card-select")?.focus();
  to.scrollIntoView({ block: "nearest" });
  if (!pointing) desk.select(id, event.shiftKey);
  return true;
}

function toBoard(): boolean {
  document.querySelector<HTMLElement>(".board-frame")?.focus();
  return true;
}

/** Up and down go round the list, column after column; left and right go across. */
function neighbour(cards: HTMLElement[], from: HTMLElement, key: string): HTMLElement | undefined {
  const way = key === "ArrowDown" || key === "ArrowRight" ? 1 : -1;
  if (key === "ArrowDown" || key === "ArrowUp") return cards.at((cards.indexOf(from) + way) % cards.length);
  const here = from.getBoundingClientRect();
  const distance = (card: HTMLElement) => {
    const { left, top } = card.getBoundingClientRect();
    return Math.hypot(left - here.left, top - here.top);
  };
  const across = cards.filter((card) => (card.getBoundingClientRect().left - here.left) * way > 1);
  return across.sort((a, b) => distance(a) - distance(b))[0];
}
