import type { Api } from "../../api/types";
import { dictionary, language, percent } from "../../core/language";
import { classes } from "../../ui/classes";

const t = dictionary({
  interval: ["95% interval: {low} to {high}", "95%-й интервал: от {low} до {high}"],
  lengths: ["How many rounds the fights took", "Сколько раундов длились бои"],
  length: ["Rounds: {rounds}. Share of fights: {share}", "Раундов: {rounds}. Доля боёв: {share}"],
});

type Estimate = Api["Estimate"];

const MOST_COLUMNS = 24;

export function decimal(value: number, digits = 1): string {
  return value.toLocaleString(language.value, { minimumFractionDigits: digits, maximumFractionDigits: digits });
}

export function interval({ low, high }: Estimate): string {
  return `${decimal(low * 100)}–${decimal(high * 100)}%`;
}

/** Half of an average's interval. */
export function margin({ value, high }: Omit<Estimate, "low">): string {
  return decimal(high - value, high - value < 0.1 ? 2 : 1);
}

/** A share as a number and a bar, with a whisker that shortens as more fights are played. */
export function Chance({ estimate, tone }: { estimate: Estimate; tone: string }) {
  const { value, low, high } = estimate;
  const exactly = (share: number) => `${decimal(share * 100, low < high ? 1 : 2)}%`;
  const title = low < high ? t("interval", { low: exactly(low), high: exactly(high) }) : exactly(value);
  return (
    <div class={classes("chance", value === 0 && "nil")} title={title}>
      <span>{percent(value)}</span>
      <span class="chance-track" role="img" aria-label={title}>
        <span class={`chance-bar hue-${tone}`} style={{ width: `${value * 100}%` }} />
        {low < high && <span class="whisker" style={{ left: `${low * 100}%`, width: `${(high - low) * 100}%` }} />}
      </span>
    </div>
  );
}

/** An average, give or take. */
export function Mean({ estimate: { value, high } }: { estimate: Estimate }) {
  if (value === 0) return <span class="muted">0</span>;
  if (value < 0.05) return <span class="mean">{`<${decimal(0.1)}`}</span>;
  return (
    <span class="mean">
      {decimal(value)}
      {high - value >= 0.005 && <span class="hint"> ±{margin({ value, high })}</span>}
    </span>
  );
}

export interface Outcome {
  label: string;
  tone: string;
  estimate: Estimate;
}

/** Shares that add up to one. */
export function Shares({ outcomes }: { outcomes: Outcome[] }) {
  const seen = outcomes.filter(({ estimate }) => estimate.value > 0);
  const said = seen.map(({ label, estimate }) => `${label}: ${percent(estimate.value)}`);
  return (
    <div class="shares" role="img" aria-label={said.join(", ")}>
      {seen.map(({ label, tone, estimate }, index) => (
        <span key={label} class={`hue-${tone}`} title={said[index]} style={{ flexGrow: estimate.value * 1000 }} />
      ))}
    </div>
  );
}

/** The fights by their number of rounds. Long ones go several rounds to a column. */
export function Lengths({ report }: { report: Api["Report"] }) {
  const counts = Object.entries(report.lengths).map(([rounds, fights]) => [Number(rounds), fights] as const);
  const longest = Math.max(8, ...counts.map(([rounds]) => rounds));
  const step = Math.ceil(longest / MOST_COLUMNS);
  const columns = Array.from({ length: Math.ceil(longest / step) }, () => 0);
  for (const [rounds, fights] of counts) {
    const index = Math.max(0, Math.ceil(rounds / step) - 1);
    columns[index] = (columns[index] ?? 0) + fights;
  }
  const highest = Math.max(...columns);
  const every = Math.ceil(columns.length / 8);
  return (
    <div class="lengths" role="img" aria-label={t("lengths")}>
      {columns.map((fights, index) => {
        const last = (index + 1) * step;
        const rounds = step > 1 ? `${last - step + 1}–${last}` : last;
        return (
          <div key={index} title={t("length", { rounds, share: percent(fights / report.fights) })}>
            <span class="lengths-bar hue-accent" style={{ "--full": fights / highest }} />
            <span class="lengths-label">{(index + 1) % every === 0 ? last : ""}</span>
          </div>
        );
      })}
    </div>
  );
}
