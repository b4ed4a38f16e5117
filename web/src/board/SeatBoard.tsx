import { useState } from "preact/hooks";
import type { CreatureView, SeatView } from "../api/types";
import { capital } from "../core/language";
import { inRounds } from "../table/roster";
import { BoardMap } from "./BoardMap";
import { moveFor, ProposalBar, useProposal } from "./Proposal";
import { type Board, type Square, tokenAt } from "./squares";
import { describe } from "./TokenMark";
import { t } from "./words";

interface Props {
  view: SeatView;
  board: Board;
  hero: CreatureView;
}

export function SeatBoard({ view, board, hero }: Props) {
  const proposal = useProposal(view, inRounds(view) ? [hero] : []);
  const [looked, lookAt] = useState<string>();
  const token = board.tokens.find(({ id }) => id === (looked ?? hero.id));

  function tap(square: Square) {
    const id = tokenAt(board, square)?.id;
    lookAt(id);
    proposal.propose(id === hero.id ? undefined : moveFor(board, square));
  }

  return (
    <>
      <BoardMap
        {...{ board, ...proposal.onMap }}
        selected={[hero.id]}
        own={hero.id}
        acting={view.whose_turn}
        onTap={tap}
        onConfirm={proposal.confirm}
      />
      <div class="board-bar">
        {proposal.move ? (
          <ProposalBar view={view} proposal={proposal} />
        ) : (
          <p class="board-words" role="status">
            {token && <b>{describe(token)}</b>}
            <span>{capital(board.plans[hero.id]?.text ?? "") || (proposal.movers.length > 0 && t("tapHint"))}</span>
          </p>
        )}
      </div>
    </>
  );
}
