import type { GmView } from "../api/types";
import { useKeys } from "../core/keys";
import { capital } from "../core/language";
import { cardOf, useDesk } from "../gm/desk";
import { inRounds } from "../table/roster";
import { Button } from "../ui/Button";
import { type Arrange, Editor, TakeOff } from "./Editor";
import { moveFor, ProposalBar, useProposal } from "./Proposal";
import type { Board } from "./squares";
import { describe } from "./TokenMark";
import { t } from "./words";

export function GmBoard({ view, board }: { view: GmView; board: Board }) {
  const desk = useDesk();
  const selected = desk.selection.value;
  const proposal = useProposal(view, inRounds(view) && !desk.pointing.value ? desk.selected : []);
  const { move, movers, propose } = proposal;
  const arrange: Arrange = (command) => desk.table.send(command);
  const token = board.tokens.find(({ id }) => id === selected.at(-1));
  useKeys((key) => {
    if (key === "Escape") propose();
    return false;
  });

  return (
    <Editor
      {...{ board, selected, arrange, ...proposal.onMap }}
      acting={view.whose_turn}
      onSelect={(ids) => ids.forEach((id, index) => void desk.select(id, index > 0))}
      onPoint={(id, adding) => {
        desk.point(id, adding);
        cardOf(id)?.scrollIntoView({ block: "nearest" });
      }}
      onTap={(square) => propose(moveFor(board, square))}
      onConfirm={proposal.confirm}
    >
      {move ? (
        <ProposalBar view={view} proposal={proposal}>
          {move.to && token && (
            <Button onClick={() => arrange({ place: { [token.id]: move.to ?? null } })}>{t("putHere")}</Button>
          )}
        </ProposalBar>
      ) : (
        <>
          <p class="board-words">
            {token && <b>{describe(token)}</b>}
            <span>
              {capital(board.plans[token?.id ?? ""]?.text ?? "") || t(movers.length > 0 ? "moveHint" : "dragHint")}
            </span>
          </p>
          <TakeOff {...{ board, selected, arrange }} />
        </>
      )}
    </Editor>
  );
}
