import { signal } from "@preact/signals";
import { createContext, createRef } from "preact";
import { useContext } from "preact/hooks";
import type { Table } from "../api/table";
import type { GmCreature, GmView, Prompt } from "../api/types";
import { toggled } from "../core/lists";
import { remembered } from "../core/storage";
import type { DialogName } from "./dialogs/Dialogs";

interface Opened {
  name: DialogName;
  anchor?: Element | null;
  /** The creature that it is about. */
  id?: string;
  /** A mark's key, a side, or an action's id. */
  detail?: string;
}

/** What a click on a creature means, when it is not simply to select it. */
type Pointing = "area" | "opportunity" | "readied";

export const LAYOUTS = ["both", "board", "cards"] as const;
/** What the GM looks at, where the table has a board. */
export const layout = remembered("layout", LAYOUTS, "both");

const ABOUT_TO_TYPE_MS = 2000;

/** What the GM has in hand. None of it is the campaign's, so no push from the server disturbs it. */
export class Desk {
  readonly selection = signal<string[]>([]);
  readonly opened = signal<Opened | null>(null);
  readonly pointing = signal<Pointing | null>(null);
  readonly amount = signal("");
  /** The question to keep in front when several wait, and after it its creature's next. */
  readonly asked = signal<Prompt | null>(null);
  readonly amountInput = createRef<HTMLInputElement>();
  readonly promptInput = createRef<HTMLInputElement>();
  /** Digits go to whichever came last: a selection, or a question. Selecting one who is to roll counts as that. */
  digitsGoTo: "amount" | "prompt" = "amount";
  private selectedAt = Number.NEGATIVE_INFINITY;

  constructor(readonly table: Table) {
    table.sending.subscribe((count) => {
      if (count > 0) this.selectedAt = Number.NEGATIVE_INFINITY;
    });
  }

  get view(): GmView {
    return this.table.view.value as GmView;
  }

  get selected(): GmCreature[] {
    return this.selection.value.flatMap((id) => this.view.creatures[id] ?? []);
  }

  /** The one selected last. */
  get current(): GmCreature | undefined {
    return this.selected.at(-1);
  }

  get prompt() {
    const { waiting } = this.view;
    const asked = this.asked.value;
    const own = waiting.filter(({ creature }) => creature === asked?.creature);
    return own.find(({ id }) => id === asked?.id) ?? own[0] ?? waiting[0];
  }

  select(id: string, add = false): void {
    this.selection.value = add ? toggled(this.selection.value, id) : [id];
    const busy = add || this.amount.value !== "";
    const rolls = [this.prompt, ...this.view.waiting].filter((each) => each && each.wants !== "choice");
    const roll = busy ? undefined : rolls.find((each) => each?.creature === id);
    if (roll) this.asked.value = roll;
    this.digitsGoTo = roll ? "prompt" : "amount";
    this.selectedAt = roll ? Number.NEGATIVE_INFINITY : performance.now();
  }

  /** Whether an amount is being typed, or is about to be. A question from a phone must not catch its digits. */
  get engaged(): boolean {
    const justSelected = performance.now() - this.selectedAt < ABOUT_TO_TYPE_MS;
    return justSelected || this.amount.value !== "" || this.pointing.value !== null;
  }

  /** A click on a creature. */
  point(id: string, add: boolean): void {
    const [pointing, actor] = [this.pointing.value, this.current?.id];
    if (pointing === null || pointing === "area" || actor === undefined) {
      this.select(id, add || pointing === "area");
      if (this.digitsGoTo === "prompt") this.toPrompt();
      return;
    }
    this.pointing.value = null;
    if (id === actor) return;
    this.table.send(
      pointing === "readied" ? { act: { actor, action: { target: id } } } : { opportunity: { actor, target: id } },
    );
  }

  open(name: DialogName, rest: Omit<Opened, "name"> = {}): void {
    if (rest.id !== undefined && !this.selection.value.includes(rest.id)) this.select(rest.id);
    this.pointing.value = null;
    this.opened.value = { name, ...rest };
  }

  readonly close = (): void => {
    this.opened.value = null;
  };

  /** Drops what is half done, or else the selection, and returns to a waiting question. */
  putDown(): void {
    if (!this.amount.value && !this.pointing.value && !this.prompt) this.selection.value = [];
    this.amount.value = "";
    this.pointing.value = null;
    this.amountInput.current?.blur();
    if (this.prompt) this.toPrompt();
  }

  toPrompt(): void {
    this.digitsGoTo = "prompt";
    this.promptInput.current?.focus();
  }
}

export const DeskContext = createContext<Desk | null>(null);

export function useDesk(): Desk {
  const desk = useContext(DeskContext);
  if (!desk) throw new Error("This is not the GM's screen.");
  return desk;
}

export function cardOf(id: string): HTMLElement | null {
  return document.querySelector(`[data-creature="${CSS.escape(id)}"]`);
}
