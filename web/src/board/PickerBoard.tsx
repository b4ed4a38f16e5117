import { useLayoutEffect, useRef } from "preact/hooks";
import type { ActionOption, CreatureView } from "../api/types";
import { type Draft, type Part, toDeclaration } from "../table/picker/draft";
import { classes } from "../ui/classes";
import { BoardMap } from "./BoardMap";
import { Forecast, moveFor, turnedRound } from "./Proposal";
import { type Board, type Square, tokenAt } from "./squares";
import { usePreview } from "./usePreview";
import { t } from "./words";

interface Props {
  board: Board;
  actor: CreatureView;
  draft: Draft;
  part: Part;
  /** The action that is being aimed, if one is. */
  option?: ActionOption;
  outOfTurn: boolean;
  onDraft: (draft: Draft) => void;
  onAim: (id: string) => void;
  onConfirm: () => boolean;
}

/** The picker's board. A tap aims the action that has been picked, or else says where to move. */
export function PickerBoard({ board, actor, draft, part, option, outOfTurn, onDraft, onAim, onConfirm }: Props) {
  const root = useRef<HTMLDivElement>(null);
  const declaration = toDeclaration(draft);
  const previewed = usePreview({ declare: { [actor.id]: declaration }, out_of_turn: outOfTurn });
  const { move } = draft.conduct;
  const wayless = Boolean(move && !move.to && !move.toward && !move.away);
  const atSquare = !wayless && (option?.at === "area" || option?.at === "spot");
  const atCreature = !wayless && option !== undefined && option.aim !== "self" && option.at !== "around";

  // "Move" has just been pressed, so the way is what comes next.
  useLayoutEffect(() => {
    if (wayless) root.current?.querySelector<HTMLElement>(".board-frame")?.focus();
  }, [wayless]);

  function tap(square: Square) {
    const id = tokenAt(board, square)?.id;
    if (atSquare) {
      const unnamed = option?.at === "area" && { target: undefined, targets: undefined };
      return onDraft({ ...draft, [part]: { ...draft[part], ...unnamed, at: square } });
    }
    if (atCreature && id) return onAim(id);
    if (outOfTurn) return;
    const kept = { stand: move?.stand, provokes: move?.provokes ?? actor.provokes };
    const way = move && id && move.toward === id ? turnedRound(move) : { ...kept, ...moveFor(board, square) };
    onDraft({ ...draft, conduct: id === actor.id ? { push: draft.conduct.push } : { ...draft.conduct, move: way } });
  }

  const hint = atSquare ? "pickSquare" : atCreature || outOfTurn ? "pickTarget" : "pickMove";
  const plan = previewed.preview?.plans[actor.id];
  const telling = previewed.refusal || (plan && plan.way.length + plan.area.length + plan.aimed.length > 0);
  return (
    <div ref={root} class={classes("picker-board", (option || move) && "wanted")}>
      <BoardMap
        board={board}
        selected={[actor.id]}
        own={actor.id}
        trying={previewed.preview?.plans}
        reach={atSquare ? undefined : previewed.preview?.reach}
        onTap={tap}
        onConfirm={onConfirm}
      />
      <div class="board-bar">
        {telling ? <Forecast previewed={previewed} id={actor.id} /> : <p class="board-words hint">{t(hint)}</p>}
      </div>
    </div>
  );
}
