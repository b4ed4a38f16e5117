import { batch, effect, signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { showOnItsWay } from "../core/toasts";
import { type ApiError, orToast, request, requestId } from "./client";
import { follow } from "./stream";
import type { Api, Command, View } from "./types";

const VIEW_PATIENCE_MS = 1500;

/** One viewer's connection to one campaign. */
export class Table {
  readonly view = signal<View | null>(null);
  readonly offline = signal(false);
  readonly refusal = signal<ApiError | null>(null);
  /** How many commands are on their way. */
  readonly sending = signal(0);
  private queue: Promise<unknown> = Promise.resolve();
  /** The revision that this viewer's last command has led to. */
  private reached = 0;

  /** `seat` is none for the GM. */
  constructor(
    readonly id: string,
    readonly seat?: string,
  ) {}

  /** The path of one of the campaign's routes, such as `/rules` or `/log?skip=40`. */
  path(route = ""): string {
    const seat =
      this.seat === undefined ? "" : `${route.includes("?") ? "&" : "?"}seat=${encodeURIComponent(this.seat)}`;
    return `/api/campaigns/${encodeURIComponent(this.id)}${route}${seat}`;
  }

  connect(): () => void {
    return follow(this.path("/stream"), this.path(), {
      onView: (view) =>
        batch(() => {
          this.view.value = view;
          this.offline.value = false;
          this.refusal.value = null;
        }),
      onOffline: () => {
        this.offline.value = true;
      },
      onRefused: (error) => {
        this.refusal.value = error;
      },
    });
  }

  /** Resolves once the view shows the command's outcome: true, or false with the refusal as a toast. */
  async send(command: Command): Promise<boolean> {
    return (await orToast(this.submit(command))) !== undefined;
  }

  /**
   * As `send`, but a refusal is thrown as an `ApiError`. Commands go one at a time, in the order given. Each says what
   * the screen showed when it was given, so the server can refuse one that comes too late.
   */
  submit(command: Command): Promise<Api["Accepted"]> {
    const { at, revision: seen = 0, board } = this.view.peek() ?? {};
    const arrived = showOnItsWay();
    this.sending.value += 1;
    const sent = this.queue.then(async () => {
      // Several undos in a row go back through one's own acts, but none takes back what has not been seen.
      const revision = command.undo || command.redo ? Math.max(seen, this.reached) : undefined;
      const body = { request_id: requestId(), at, revision, approach: board ? true : undefined, ...command };
      const accepted = await request<Api["Accepted"]>("POST", this.path("/commands"), body);
      this.reached = accepted.revision;
      await this.reach(accepted.revision);
      return accepted;
    });
    this.queue = sent
      .catch(() => {})
      .then(() => {
        this.sending.value -= 1;
        arrived();
      });
    return sent;
  }

  private async reach(revision: number): Promise<void> {
    let stop = () => {};
    await new Promise<void>((resolve) => {
      setTimeout(resolve, VIEW_PATIENCE_MS);
      stop = effect(() => {
        if ((this.view.value?.revision ?? -1) >= revision) resolve();
      });
    });
    stop();
  }
}

/** Several commands as one act, which one undo takes back. */
export function together(commands: Command[]): Command {
  return { together: commands };
}

export const TableContext = createContext<Table | null>(null);

export function useTable(): Table {
  const table = useContext(TableContext);
  if (!table) throw new Error("No table is open.");
  return table;
}
