import { signal } from "@preact/signals";

function read(): string[] {
  return location.hash.replace(/^#/, "").split("/").filter(Boolean);
}

/** The parts of the address after `#`: none, `revoked`, `gm/ID[/PAGE...]` or `seat/ID/N[/PAGE]`. */
export const route = signal(read());

addEventListener("hashchange", () => {
  route.value = read();
});

export function gmLink(campaign: string, page?: string): string {
  return page ? `#/gm/${campaign}/${page}` : `#/gm/${campaign}`;
}

/** A page of the table that this viewer is at, be they the GM or a player. */
export function tableLink({ id, seat }: { id: string; seat?: string }, page?: string): string {
  if (seat === undefined) return gmLink(id, page);
  return page ? `#/seat/${id}/${seat}/${page}` : `#/seat/${id}/${seat}`;
}

export function go(link: string): void {
  location.hash = link;
}
