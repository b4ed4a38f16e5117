import type { ComponentChildren } from "preact";
import { dictionary } from "../../core/language";
import { classes } from "../../ui/classes";
import { Icon } from "../../ui/Icon";

const t = dictionary({
  results: ["Results", "Результаты"],
  starting: ["The bots are taking their places…", "Боты занимают места…"],
  stopped: ["Stopped before there was anything to show.", "Остановлено раньше, чем появились первые результаты."],
});

interface Props {
  run: { shown?: unknown; stale: boolean; running: boolean; fault?: string };
  class?: string;
  children: ComponentChildren;
}

/** Where a simulation's results stand: greyed while they answer an older question, and under any fault. */
export function RunPane({ run: { shown, stale, running, fault }, class: own, children }: Props) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it.
    <section class={classes("prep-pane sim-results", own, stale && "stale")} aria-label={t("results")} tabIndex={0}>
      {fault && (
        <p class="fault prose" role="alert">
          {fault}
        </p>
      )}
      {children}
      {!shown && !fault && (
        <div class="prep-empty">
          <Icon name="die" />
          <p>{t(running ? "starting" : "stopped")}</p>
        </div>
      )}
    </section>
  );
}
