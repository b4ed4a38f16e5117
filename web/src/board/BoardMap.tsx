import type { ComponentChildren } from "preact";
import { useId, useMemo, useRef } from "preact/hooks";
import { useTable } from "../api/table";
import { Button } from "../ui/Button";
import { classes } from "../ui/classes";
import { PARTY } from "../words/sides";
import { labelled } from "./labels";
import { Ground, Patch, PlanMark, Way } from "./layers";
import { monograms, wordings } from "./names";
import {
  type Board,
  covers,
  type Placed,
  type Plan,
  placed,
  type Runs,
  type Square,
  type Token,
  tokenAt,
} from "./squares";
import { describe, TokenMark } from "./TokenMark";
import { useCamera } from "./useCamera";
import { type Hands, useHands, ZOOM_STEP } from "./useHands";
import { t } from "./words";

const TONES = 4;

export interface MapProps extends Hands {
  board: Board;
  /** The last of them is where the cursor starts. */
  selected?: string[];
  /** Whose turn it is. */
  acting?: string | null;
  /** The one to keep in the frame where not everyone fits. */
  own?: string;
  /** Plans that are not yet declared, in place of the board's. */
  trying?: Record<string, Plan>;
  reach?: Runs;
  /** A drag is under way, so the frame must stay put. */
  still?: boolean;
  /** Something has been dragged in from elsewhere on the page. */
  onDrop?: (square: Square, text: string) => void;
  /** More to draw under the tokens. */
  children?: ComponentChildren;
}

/** Given only a `board`, it is read-only: it pans and zooms, and tokens walk to their new places. It fills its parent. */
export function BoardMap({
  board,
  selected = [],
  acting,
  own,
  trying,
  reach,
  still,
  onDrop,
  children,
  ...hands
}: MapProps) {
  const table = useTable();
  const frame = useRef<HTMLDivElement>(null);
  const help = useId();
  const tokens = placed(board);
  const find = (wanted?: string) => tokens.find(({ id }) => id === wanted);
  const lens = useCamera(frame, board, find(own), still ?? false);
  const { cursor, byKeys, listeners } = useHands(board, lens, hands, find(selected.at(-1))?.place);
  const { x, y, scale, width, height } = lens.camera;
  const [left, top] = [Math.round(width / 2 - x * scale), Math.round(height / 2 - y * scale)];

  const plans = { ...board.plans, ...trying };
  const lit = selected.flatMap((id) => plans[id] ?? []);
  const litLast = [...tokens].sort((a, b) => Number(selected.includes(a.id)) - Number(selected.includes(b.id)));
  const sides = [...new Set([PARTY, ...board.tokens.map(({ side }) => side)])];
  const toneOf = ({ side }: Token) => (side === PARTY ? 0 : 1 + ((sides.indexOf(side) - 1) % (TONES - 1)));
  const names = board.tokens.map(({ name }) => name);
  const [letters, shorter] = useMemo(() => [monograms(names), wordings(names)] as const, [names.join("\n")]);
  const labels = labelled(tokens, shorter, scale, {
    left: -left,
    top: -top,
    right: width - left,
    bottom: height - top,
  });
  function statesOf(token: Placed): string {
    const { id } = token;
    const caught = lit.flatMap((plan) => plan.caught).find((each) => each.id === id);
    return classes(
      selected.includes(id) && "selected",
      id === acting && "acting",
      caught && (caught.friend ? "caught-friend" : "caught"),
      lit.some(({ aimed }) => aimed.includes(id)) && "caught",
      lit.some(({ provokes }) => provokes.includes(id)) && "provoked",
    );
  }

  return (
    <div class={classes("board", board.picture && "pictured")}>
      <div
        ref={frame}
        class="board-frame"
        role="application"
        aria-label={t("board")}
        aria-describedby={help}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it takes keys of its own.
        tabIndex={0}
        onDragOver={onDrop && ((event) => event.preventDefault())}
        onDrop={(event) => onDrop?.(lens.squareAt(event), event.dataTransfer?.getData("text/plain") ?? "")}
        {...listeners}
      >
        <svg class="board-ground" aria-hidden="true">
          <g transform={`translate(${left} ${top}) scale(${scale})`}>
            <Ground
              board={board}
              picture={board.picture && table.path(`/board/pictures/${encodeURIComponent(board.picture)}`)}
            />
            {reach && <Patch runs={reach} kind="reach" />}
            {tokens.map(({ id, trail, size }) => (
              <Way key={id} way={trail} size={size} kind="trail" />
            ))}
            {litLast.map((actor) => {
              const plan = plans[actor.id];
              return plan && <PlanMark key={actor.id} {...{ plan, actor, tokens }} lit={lit.includes(plan)} />;
            })}
            {children}
          </g>
        </svg>
        <div class="board-tokens" aria-hidden="true" style={{ left, top, "--square": `${scale}px` }}>
          {tokens.map((token) => (
            <TokenMark
              key={token.id}
              token={token}
              monogram={letters.get(token.name)}
              {...labels.get(token.id)}
              tone={toneOf(token)}
              states={statesOf(token)}
            />
          ))}
          <div
            class={classes("board-cursor", byKeys && "shown")}
            style={{ translate: `${cursor[0]}00% ${cursor[1]}00%` }}
          />
        </div>
      </div>
      <div class="board-zoom" data-repeats>
        <Button icon="plus" label={t("zoomIn")} onClick={() => lens.zoom(ZOOM_STEP)} />
        <Button icon="minus" label={t("zoomOut")} onClick={() => lens.zoom(1 / ZOOM_STEP)} />
        <Button icon="target" label={t("fit")} onClick={lens.fit} />
      </div>
      <div class="unseen">
        <p id={help}>{t("keys")}</p>
        <p role="status">{byKeys && whatIsAt(board, cursor)}</p>
        <ul aria-label={t("whoIsWhere")}>
          {board.tokens.map((token) => (
            <li key={token.id}>
              {[describe(token), token.place ? named(token.place) : t("offBoard"), board.plans[token.id]?.text]
                .filter(Boolean)
                .join(" · ")}
            </li>
          ))}
        </ul>
      </div>
    </div>
  );
}

function named([x, y]: Square): string {
  return t("square", { x, y });
}

function whatIsAt(board: Board, square: Square): string {
  const token = tokenAt(board, square);
  const ground = (["walls", "rough"] as const).filter((kind) => covers(board[kind], square)).map((kind) => t(kind));
  const zones = board.zones.filter(({ squares }) => covers(squares, square)).map(({ name }) => name);
  return [named(square), ...ground, ...zones, ...(token ? [describe(token)] : [])].join(" · ");
}
