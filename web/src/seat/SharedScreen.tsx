import { useLayoutEffect, useRef } from "preact/hooks";
import type { SeatView } from "../api/types";
import { BoardMap } from "../board/lazily";
import { Lines } from "../table/Log";
import { clockText, Weather } from "../table/Moment";
import { Button } from "../ui/Button";
import { Preferences } from "../ui/Preferences";
import { Company } from "./Company";
import { phaseText, roundText } from "./situation";
import { t } from "./words";

/** From the largest; with more in a row as the type shrinks. */
const FITS = [
  [1.3, 1],
  [1.15, 1],
  [1, 1],
  [0.85, 1],
  [0.72, 1],
  [0.8, 2],
  [0.7, 2],
  [0.6, 2],
  [0.5, 2],
  [0.45, 3],
  [0.36, 4],
] as const;

/** For a TV. Nobody scrolls it, so the creatures take the largest type in which they all fit. */
export function SharedScreen({ view }: { view: SeatView }) {
  const stage = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const refit = () => stage.current && fit(stage.current);
    refit();
    addEventListener("resize", refit);
    return () => removeEventListener("resize", refit);
  }, [view]);

  return (
    <main class="tv">
      <header class="tv-head">
        <h1>{view.fighting ? roundText(view) : view.name}</h1>
        <p class="tv-phase grow clipped" role="status">
          {phaseText(view)}
        </p>
        <p class="tv-moment">
          <Weather view={view} /> <span>{clockText(view.clock)}</span>
        </p>
        <div class="tv-tools">
          <Preferences />
          {document.fullscreenEnabled && (
            <Button kind="quiet" icon="screen" label={t("fullScreen")} onClick={toggleFullScreen} />
          )}
        </div>
      </header>
      {view.board && (
        <div class="tv-board">
          <BoardMap board={view.board} acting={view.whose_turn} />
        </div>
      )}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: with a crowd it scrolls, so the keyboard must reach it. */}
      <section ref={stage} class="tv-stage" aria-label={t("table")} tabIndex={0}>
        <Company view={view} />
      </section>
      <div class="tv-log" role="log" aria-label={t("log")}>
        <Lines lines={view.log.lines.map((line) => ({ ...line, clause: "" }))} />
      </div>
    </main>
  );
}

function fit(stage: HTMLElement): void {
  for (const [scale, across] of FITS) {
    stage.style.setProperty("--scale", String(scale));
    stage.style.setProperty("--across", String(across));
    if (stage.scrollHeight <= stage.clientHeight) return;
  }
}

function toggleFullScreen(): void {
  if (document.fullscreenElement) document.exitFullscreen();
  else document.documentElement.requestFullscreen();
}
