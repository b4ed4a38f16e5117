/** A move that has been pointed at on the board, and shows there until it is declared. */
import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useTable } from "../api/table";
import type { Api, CreatureView, View } from "../api/types";
import { capital } from "../core/language";
import { isAstray } from "../table/picker/draft";
import { Button } from "../ui/Button";
import { classes } from "../ui/classes";
import { type Board, type Square, tokenAt } from "./squares";
import { type Previewed, usePreview } from "./usePreview";
import { t } from "./words";

type Move = Api["Move"];

/** Toward whoever is on the square, or else to it. */
export function moveFor(board: Board, square: Square): Move {
  const token = tokenAt(board, square);
  return token && token.health !== "dead" ? { toward: token.id } : { to: square };
}

export function turnedRound({ toward, away, ...rest }: Move): Move {
  return { ...rest, toward: away, away: toward };
}

/** It keeps whatever else the movers have declared. */
export function useProposal(view: View, creatures: CreatureView[], onDeclared?: () => void) {
  const table = useTable();
  const movers = creatures.filter(({ can_declare, place }) => can_declare && place);
  const occasion = JSON.stringify([view.at, movers.map(({ id, place }) => [id, place])]);
  const [pointed, setPointed] = useState<{ move: Move; occasion: string } | null>(null);
  const stands = movers.length > 0 && pointed?.occasion === occasion && !isAstray(view.roster, pointed.move);
  const move = stands ? pointed.move : undefined;
  const declare = Object.fromEntries(
    movers.map(({ id, declaration, provokes }) => [
      id,
      { ...(declaration?.rest ?? declaration?.declared), ...(move && { move: { ...move, provokes } }) },
    ]),
  );
  const previewed = usePreview(move || movers.length === 1 ? { declare } : null);
  const propose = (wanted?: Move) => setPointed(wanted ? { move: wanted, occasion } : null);
  return {
    movers,
    move,
    previewed,
    propose,
    onMap: { trying: move && previewed.preview?.plans, reach: previewed.preview?.reach },
    confirm(): boolean {
      if (!move) return false;
      propose();
      table.send({ declare }).then((done) => done && onDeclared?.());
      return true;
    },
  };
}

interface BarProps {
  view: View;
  proposal: ReturnType<typeof useProposal>;
  children?: ComponentChildren;
}

export function ProposalBar({
  view,
  proposal: { movers, move = {}, previewed, propose, confirm },
  children,
}: BarProps) {
  const last = movers.at(-1)?.id ?? "";
  return (
    <>
      <Forecast previewed={previewed} id={last} />
      <div class="board-buttons">
        {movers.some(({ conditions }) => conditions.includes("prone")) && (
          <Button pressed={move.stand ?? false} onClick={() => propose({ ...move, stand: !move.stand })}>
            {t("stand")}
          </Button>
        )}
        {!move.to && (
          <Button pressed={Boolean(move.away)} onClick={() => propose(turnedRound(move))}>
            {t("away")}
          </Button>
        )}
        {children}
        <Button icon="close" label={t("cancel")} onClick={() => propose()} />
        <Button
          kind="primary"
          hotkey={view.role === "gm" ? "Enter" : undefined}
          disabled={Boolean(previewed.refusal)}
          onClick={confirm}
        >
          {t(view.whose_turn === last ? "go" : "declare")}
        </Button>
      </div>
    </>
  );
}

export function Forecast({ previewed: { preview, refusal, stale }, id }: { previewed: Previewed; id: string }) {
  const plan = preview?.plans[id];
  const warns = refusal || plan?.lapses || plan?.provokes.length || plan?.caught.some(({ friend }) => friend);
  return (
    <p class="board-words" role="status" aria-busy={stale}>
      <b>{capital(preview?.declarations[id] ?? "")}</b>
      <span title={plan?.text} class={classes(Boolean(warns) && "board-warning")}>
        {refusal ?? capital(plan?.text ?? "")}
      </span>
    </p>
  );
}
