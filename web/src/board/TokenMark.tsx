import { useLayoutEffect, useRef } from "preact/hooks";
import { classes } from "../ui/classes";
import { Icon } from "../ui/Icon";
import { PARTY, sideName } from "../words/sides";
import type { Label } from "./labels";
import { type Placed, type Square, same, type Token } from "./squares";
import { t } from "./words";

/** Everyone walks at one pace, so a step in which all move looks as it is played. */
const SQUARE_MS = 170;
const SLIDE_MS = 90;

/** What the viewer knows of it, in words. */
export function describe({ name, side, vitals, health_text, marks, hidden }: Token): string {
  const health = vitals ? `${vitals.hp}/${vitals.max_hp}` : health_text;
  return [name, sideName(side), health, ...marks, hidden && t("hidden")].filter(Boolean).join(" · ");
}

interface Props {
  token: Placed;
  monogram?: string;
  usual?: Label;
  pointed?: Label;
  tone: number;
  states: string;
}

export function TokenMark({ token, monogram, usual, pointed, tone, states }: Props) {
  const { id, place, size, trail, health, vitals, marks } = token;
  const element = useRef<HTMLDivElement>(null);
  const was = useRef(place);
  const shift = ([x, y]: Square) => `${(100 * x) / size}% ${(100 * y) / size}%`;

  useLayoutEffect(() => {
    const from = was.current;
    was.current = place;
    if (same(from, place) || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const start = trail.findIndex((square) => same(square, from));
    const way = start < 0 ? [from, place] : trail.slice(start);
    const frames = way.map((square) => ({ translate: shift(square) }));
    element.current?.animate(frames, start < 0 ? SLIDE_MS : SQUARE_MS * (way.length - 1));
  }, [place[0], place[1]]);

  return (
    <div
      ref={element}
      class={classes("token", `tone-${tone}`, health, token.hidden && "concealed", states)}
      data-token={id}
      title={describe(token)}
      style={{ translate: shift(place), "--squares": size }}
    >
      <svg viewBox="-50 -50 100 100" aria-hidden="true">
        <circle class="token-ground" r="47" />
        {vitals && health !== "dead" && <Ring vitals={vitals} />}
        <Body round={token.side === PARTY} radius={vitals ? 32 : 40} />
      </svg>
      <b class="token-monogram">{health === "dead" ? <Icon name="skull" /> : monogram}</b>
      {!vitals && (health === "hurt" || health === "badly_hurt") && (
        <span class="token-wounds">
          <Icon name="drop" />
          {health === "badly_hurt" && <Icon name="drop" />}
        </span>
      )}
      {marks.length > 0 && health !== "dead" && <span class="token-marks">{marks.length}</span>}
      {usual && <Name label={usual} kind="usual" />}
      {pointed && <Name label={pointed} kind="pointed" />}
    </div>
  );
}

function Name({ label: { lines, marks, style }, kind }: { label: Label; kind: string }) {
  return (
    <span class={classes("token-label", kind)} style={style}>
      <span>{lines.join("\n")}</span>
      {marks && <small>{marks}</small>}
    </span>
  );
}

/** The party is round and the rest have corners, so that colour is not the only signal. */
function Body({ round, radius: r }: { round: boolean; radius: number }) {
  const corners = [0, 1, 2, 3, 4, 5].map((n) => [Math.sin, Math.cos].map((f) => 1.06 * r * f((n * Math.PI) / 3)));
  return round ? <circle class="token-body" r={r} /> : <polygon class="token-body" points={corners.join(" ")} />;
}

/** The card's two rows, bent round it: the life cells above, the death cells below. Without cells it is one arc. */
function Ring({ vitals: { track, hp, max_hp } }: { vitals: NonNullable<Token["vitals"]> }) {
  const half = track?.death_one ?? 0;
  const cells = track ? track.held.map((held) => held / track.size) : [hp / max_hp];
  const span = 360 / cells.length;
  const gap = track ? Math.min(6, span / 4) : 0;
  const point = (degrees: number) => [Math.cos, Math.sin].map((f) => 41 * f((degrees * Math.PI) / 180));
  // Both rows run from the left.
  function arc(index: number, share: number): string {
    const way = index < half ? -1 : 1;
    const from = 180 + way * ((index < half ? index : index - half) * span + gap / 2);
    const length = Math.min((span - gap) * share, 359.9);
    return `M${point(from)}A41 41 0 ${Number(length > 180)} ${Number(way > 0)} ${point(from + way * length)}`;
  }
  const isLife = (index: number) => index >= half || index + 1 === track?.rallied;
  const filled = (wanted: (index: number) => boolean) =>
    cells.map((share, index) => (wanted(index) && share > 0 ? arc(index, share) : "")).join("");
  return (
    <>
      <path class="ring" d={cells.map((_, index) => arc(index, 1)).join("")} />
      <path class="ring ring-life" d={filled(isLife)} />
      <path class="ring ring-death" d={filled((index) => !isLife(index))} />
    </>
  );
}
