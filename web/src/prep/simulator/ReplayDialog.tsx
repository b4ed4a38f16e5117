import { useEffect, useRef, useState } from "preact/hooks";
import { useTable } from "../../api/table";
import type { Api, LogLine } from "../../api/types";
import { BoardMap } from "../../board/lazily";
import { dictionary } from "../../core/language";
import { Lines } from "../../table/Log";
import { Button } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { Dialog } from "../../ui/Dialog";
import { useAsked } from "../useAsked";

const t = dictionary({
  title: ["Fight {n}", "Бой № {n}"],
  log: ["Log", "Журнал"],
  previous: ["Previous fight", "Предыдущий бой"],
  next: ["Next fight", "Следующий бой"],
  play: ["Watch", "Смотреть"],
  pause: ["Pause", "Пауза"],
  moment: ["Moment of the fight", "Момент боя"],
});

const FRAME_MS = 1400;

export function ReplayDialog({ asked, onClose }: { asked: Api["OneFight"]; onClose: () => void }) {
  const [fight, setFight] = useState(asked.fight ?? 1);
  const { data, error, fresh } = useAsked<Api["ToldFight"]>(useTable().path("/replay"), { ...asked, fight });
  const footer = (
    <>
      <Button icon="back" disabled={fight === 1} onClick={() => setFight(fight - 1)}>
        {t("previous")}
      </Button>
      <Button icon="arrow" onClick={() => setFight(fight + 1)}>
        {t("next")}
      </Button>
    </>
  );
  const filmed = data && data.frames.length > 0;
  return (
    <Dialog
      title={t("title", { n: fight })}
      class={classes("prep-dialog replay", filmed && "filmed")}
      footer={footer}
      onClose={onClose}
    >
      {error && <p class="fault">{error.message}</p>}
      {filmed ? <Film told={data} /> : <Story key={fight} lines={data?.lines ?? []} busy={!fresh} />}
    </Dialog>
  );
}

function Story({ lines, busy, follows }: { lines: LogLine[]; busy?: boolean; follows?: boolean }) {
  const pane = useRef<HTMLElement>(null);
  useEffect(() => {
    if (follows) pane.current?.scrollTo({ top: pane.current.scrollHeight });
  }, [lines.length]);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it.
    <section ref={pane} class="prep-pane grow" aria-label={t("log")} aria-busy={busy} tabIndex={0}>
      <Lines lines={lines} />
    </section>
  );
}

/** The fight on its board, with the log so far beside it. */
function Film({ told }: { told: Api["ToldFight"] }) {
  const [at, setAt] = useState(0);
  const [playing, setPlaying] = useState(false);
  const last = told.frames.length - 1;
  const ended = at >= last;
  useEffect(() => setAt(0), [told]);
  useEffect(() => {
    if (ended) setPlaying(false);
    if (ended || !playing) return;
    const timer = setTimeout(() => setAt(at + 1), FRAME_MS);
    return () => clearTimeout(timer);
  }, [at, playing, ended]);

  const frame = told.frames[Math.min(at, last)];
  if (!frame) return null;
  function toggle() {
    if (ended) setAt(0);
    setPlaying(!playing);
  }
  return (
    <div class="film">
      <div class="film-board">
        <BoardMap board={frame.board} acting={frame.acting} />
      </div>
      <div class="film-controls">
        <Button data-autofocus kind="primary" onClick={toggle}>
          {t(playing ? "pause" : "play")}
        </Button>
        <input
          type="range"
          aria-label={t("moment")}
          max={last}
          value={at}
          onInput={(event) => {
            setPlaying(false);
            setAt(event.currentTarget.valueAsNumber);
          }}
        />
      </div>
      <Story lines={ended ? told.lines : told.lines.slice(0, frame.lines)} follows />
    </div>
  );
}
