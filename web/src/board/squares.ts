/** Squares as they are drawn and pointed at. What the rules make of them is the server's to say. */
import type { Api } from "../api/types";

export type Square = [x: number, y: number];
export type Board = Api["BoardView"];
export type Plan = Api["Plan"];
export type Runs = Board["walls"];
export type Token = Api["Token"];
export type Placed = Token & { place: Square };

export function placed(board: Board): Placed[] {
  return board.tokens.filter((token): token is Placed => token.place !== null);
}

export function same(one: Square | null | undefined, other: Square | null | undefined): boolean {
  return one?.[0] === other?.[0] && one?.[1] === other?.[1];
}

export function shifted([x, y]: Square, [across, down]: Square): Square {
  return [x + across, y + down];
}

export function nearestOn(board: Board, [x, y]: Square): Square {
  return [Math.max(0, Math.min(x, board.width - 1)), Math.max(0, Math.min(y, board.height - 1))];
}

/** The living lie over the dead. */
export function tokenAt(board: Board, [x, y]: Square): Placed | undefined {
  const here = placed(board).filter(({ place, size }) => [x - place[0], y - place[1]].every((n) => n >= 0 && n < size));
  return here.find(({ health }) => health !== "dead") ?? here[0];
}

export function covers(runs: Runs, [x, y]: Square): boolean {
  return runs.some(([from, row, count]) => row === y && from <= x && x < from + count);
}

/** From one to the other with no diagonal step, so that a quick stroke leaves no gap in a wall. */
export function stroke(from: Square, to: Square): Square[] {
  const [across, down] = [to[0] - from[0], to[1] - from[1]];
  const squares = [from];
  for (let [x, y] = [0, 0]; x !== across || y !== down; squares.push(shifted(from, [x, y]))) {
    if ((Math.abs(x) + 0.5) * Math.abs(down) < (Math.abs(y) + 0.5) * Math.abs(across)) x += Math.sign(across);
    else y += Math.sign(down);
  }
  return squares;
}

export function fillOf(runs: Runs): string {
  return runs.map(([x, y, count]) => `M${x} ${y}h${count}v1h${-count}z`).join("");
}

/** Only the edges that no two of the squares share. */
export function outlineOf(runs: Runs): string {
  const edges = new Set<string>();
  const toggle = (edge: string) => edges.delete(edge) || edges.add(edge);
  for (const [from, y, count] of runs) {
    toggle(`M${from} ${y}v1`);
    toggle(`M${from + count} ${y}v1`);
    for (let x = from; x < from + count; x++) {
      toggle(`M${x} ${y}h1`);
      toggle(`M${x} ${y + 1}h1`);
    }
  }
  return [...edges].join("");
}

export function centre([x, y]: Square, size: number): Square {
  return [x + size / 2, y + size / 2];
}
