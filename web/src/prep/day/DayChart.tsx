import { useState } from "preact/hooks";
import type { Api } from "../../api/types";
import { percent } from "../../core/language";
import { classes } from "../../ui/classes";
import { Segments } from "../../ui/fields";
import { Icon } from "../../ui/Icon";
import { decimal } from "../simulator/charts";
import { ICONS, t } from "./words";

type Figure = Api["Estimate"] | Api["Amount"];

const SUPPLIES = ["slots", "hit_dice", "kits", "potions"] as const;
const NEVER = { value: 0, low: 0, high: 0 };

interface Props {
  heroes: Api["DayForecast"]["heroes"];
  report: Api["DayReport"];
  hasInjuries: boolean;
}

/** A table of the stages, in which each row is also a line chart. */
export function DayChart({ heroes, report, hasInjuries }: Props) {
  const [picked, setPicked] = useState<string | null>(null);
  const hero = picked === null ? undefined : heroes[picked];
  const musters = [report.start, ...report.stages];
  const standings = musters.map(({ creatures, party }) => creatures[picked ?? ""] ?? party);
  const of = (key: keyof Api["Standing"]): Figure[] => standings.map((each) => each[key]);
  const whole = (key: "hp" | "cells") => (hero ? [hero] : Object.values(heroes)).reduce((n, each) => n + each[key], 0);
  const isSeen = (key: keyof Api["Standing"]) => of(key).some(({ value }) => value > 0);
  const hasCells = whole("cells") > 0;
  return (
    <>
      <Segments<string | null>
        label={t("whose")}
        value={hero ? picked : null}
        choices={[[null, t("party")], ...Object.entries(heroes).map(([id, { name }]) => [id, name] as const)]}
        onChange={setPicked}
      />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it. */}
      <div class="day-scroll" tabIndex={0}>
        <table class="day-chart" style={{ "--columns": musters.length }}>
          <thead>
            <tr>
              <td />
              <th scope="col">{t("start")}</th>
              {report.stages.map((stage, at) => (
                <StageHead key={at} stage={stage} />
              ))}
            </tr>
          </thead>
          <tbody>
            {hasCells && (
              <Row
                tall
                name={t("cells")}
                tone="life"
                figures={of("cells")}
                whole={whole("cells")}
                line={hero?.death_cells}
              />
            )}
            <Row tall={!hasCells} name={t("hp")} tone="life" figures={of("hp")} whole={whole("hp")} />
            <Row name={t(hero ? "dead" : "anyDead")} tone="death" figures={of("dead")} />
            {!hero && <Row name={t("beaten")} tone="death" figures={[NEVER, ...report.stages.map((s) => s.beaten)]} />}
            {SUPPLIES.filter(isSeen).map((key) => (
              <Row key={key} name={t(key)} tone="supply" figures={of(key)} />
            ))}
            {hasInjuries && <Row name={t("injuries")} tone="harm" figures={of("injuries")} />}
            {isSeen("exhaustion") && <Row name={t("exhaustion")} tone="harm" figures={of("exhaustion")} />}
          </tbody>
        </table>
      </div>
    </>
  );
}

function StageHead({ stage: { kind, title, fought, won, rounds } }: { stage: Api["StageReport"] }) {
  const facts = [
    won && t("won", { share: percent(won.value) }),
    rounds && t("rounds", { n: decimal(rounds.value) }),
    fought && fought.value < 1 && t("fought", { share: percent(fought.value) }),
  ];
  return (
    <th scope="col" title={title}>
      <span class="clipped">
        <Icon name={ICONS[kind]} /> {title}
      </span>
      {facts.filter(Boolean).map((fact, at) => (
        <span key={at} class="hint">
          {fact}
        </span>
      ))}
    </th>
  );
}

interface RowProps {
  name: string;
  tone: "life" | "death" | "supply" | "harm";
  figures: Figure[];
  tall?: boolean;
  /** The most that there can be, if that is known. */
  whole?: number;
  /** The level of a dashed line. */
  line?: number;
}

const isAmount = (figure: Figure): figure is Api["Amount"] => "p10" in figure;
const bottom = (figure: Figure) => (isAmount(figure) ? figure.p10 : figure.value);
const top = (figure: Figure) => (isAmount(figure) ? figure.p90 : figure.value);

function Row({ name, tone, figures, tall, whole, line }: RowProps) {
  const least = figures.every(isAmount) ? 1 : 0.25;
  const most = Math.max(whole ?? least, ...figures.flatMap((each) => [each.high, top(each)]));
  const y = (value: number) => 1 - value / most;
  /** A cell draws its own point, and half of the way to each neighbour's. */
  const through = (at: number, level: (figure: Figure) => number) => {
    const [before, here, after] = [figures[at - 1], figures[at], figures[at + 1]];
    const own = here ? level(here) : 0;
    const half = (x: number, other?: Figure) => (other ? [`${x},${y((level(other) + own) / 2)}`] : []);
    return [...half(0, before), `1,${y(own)}`, ...half(2, after)];
  };
  return (
    <tr class={classes(`tone-${tone}`, tall && "tall")}>
      <th scope="row">
        {name} {whole !== undefined && <span class="hint">{t("of", { n: whole })}</span>}
        {line !== undefined && <p class="hint">{t("line")}</p>}
      </th>
      {figures.map((figure, at) => (
        <td key={at} title={explained(figure)}>
          <svg viewBox="0 0 2 1" preserveAspectRatio="none" aria-hidden="true">
            <polygon points={[...through(at, top), ...through(at, bottom).reverse()].join(" ")} />
            {line !== undefined && <path class="day-line" d={`M0 ${y(line)}H2`} />}
            <polyline points={through(at, ({ value }) => value).join(" ")} />
            <path class="day-dot" d={`M1 ${y(figure.value)}h0.0001`} />
            <path class="day-whisker" d={`M1 ${y(figure.low)}V${y(figure.high)}`} />
          </svg>
          <Reading figure={figure} />
        </td>
      ))}
    </tr>
  );
}

function Reading({ figure }: { figure: Figure }) {
  if (!isAmount(figure)) return <p class={figure.value ? undefined : "muted"}>{percent(figure.value)}</p>;
  const { value, p10, p90 } = figure;
  return (
    <p class={value ? undefined : "muted"}>
      {decimal(value, Number.isInteger(value) || value >= 100 ? 0 : 1)}
      {p10 < p90 && <span class="hint">{` ${p10}–${p90}`}</span>}
    </p>
  );
}

function explained(figure: Figure): string {
  if (!isAmount(figure)) return t("interval", { low: percent(figure.low), high: percent(figure.high) });
  const interval = t("interval", { low: decimal(figure.low, 2), high: decimal(figure.high, 2) });
  return `${interval}\n${t("spread", { low: figure.p10, high: figure.p90 })}`;
}
