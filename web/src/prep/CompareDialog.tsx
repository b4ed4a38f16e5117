import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Api } from "../api/types";
import { dictionary, language } from "../core/language";
import { toggled } from "../core/lists";
import { Dialog } from "../ui/Dialog";
import { Checkbox } from "../ui/fields";
import { Chance, decimal, Mean } from "./simulator/charts";
import { RunBar } from "./simulator/RunBar";
import { RunPane } from "./simulator/RunPane";
import { useStreamed } from "./simulator/useStreamed";
import { ours, VerdictWord } from "./simulator/Verdict";
import type { Plan } from "./usePlans";

const t = dictionary({
  title: ["Encounters side by side", "Сравнение столкновений"],
  progress: [
    "Fights of each: {done} of {all} · seed\u00a0{seed}",
    "Боёв в каждом: {done} из {all} · зерно\u00a0{seed}",
  ],
  method: [
    "Up to {n} at once. Each meets the party as it is now, with the same dice. Whiskers are 95% intervals.",
    "Не больше {n} сразу. Каждое встречает отряд таким, каков он сейчас, с теми же костями. Усы — 95%-е интервалы.",
  ],
  verdict: ["Verdict", "Вердикт"],
  careless: ["With careless foes", "Если враги беспечны"],
  ruthless: ["With ruthless foes", "Если враги безжалостны"],
  wins: ["The party wins", "Отряд побеждает"],
  down: ["Somebody goes down", "Кто-то падает"],
  death: ["Somebody dies", "Кто-то погибает"],
  rounds: ["Rounds", "Раунды"],
  costs: ["What it costs the party", "Чего это стоит отряду"],
  cells_lost: ["Hit cells lost", "Потеряно ячеек хитов"],
  hp_lost: ["HP lost", "Потеряно хитов"],
  slots: ["Spell slots", "Ячейки заклинаний"],
  potions: ["Potions", "Зелья"],
  kits: ["Kit uses", "Комплект целителя"],
});

const FIGHTS = 500;
const MOST = 6;
const AT_FIRST = 4;
const COSTS = ["cells_lost", "hp_lost", "slots", "potions", "kits"] as const;

export function CompareDialog({ plans, onClose }: { plans: Plan[]; onClose: () => void }) {
  const [picked, setPicked] = useState(plans.slice(0, AT_FIRST).map(({ id }) => id));
  const [seed, setSeed] = useState(1);
  const encounters = plans.map(({ id }) => id).filter((id) => picked.includes(id));
  const asked = { encounters, fights: FIGHTS, seed };
  const run = useStreamed<Api["Comparison"], Api["Compared"]>("/compare", asked);
  const { shown, stale, running, stop } = run;
  const done = stale || !shown ? 0 : Math.min(...shown.answer.reports.map(({ fights }) => fights));
  const progress = t("progress", { done: done.toLocaleString(language.value), all: FIGHTS, seed });

  function toggle(id: number) {
    // There is always one, and the oldest choice makes room for a seventh.
    const next = toggled(picked, id).slice(-MOST);
    setPicked(next.length > 0 ? next : [...picked]);
  }

  const footer = (
    <RunBar
      {...{ progress, done, running }}
      all={FIGHTS}
      method={t("method", { n: MOST })}
      onStop={stop}
      onAgain={() => setSeed(seed + 1)}
    />
  );
  return (
    <Dialog title={t("title")} class="prep-dialog simulator compare" footer={footer} onClose={onClose}>
      <div class="row">
        {plans.map(({ id, name }) => (
          <Checkbox key={id} value={picked.includes(id)} onChange={() => toggle(id)}>
            {name}
          </Checkbox>
        ))}
      </div>
      <RunPane run={run} class="grow">
        {shown && (
          <SideBySide
            titles={shown.asked.encounters.map((id) => plans.find((plan) => plan.id === id)?.name ?? "")}
            {...shown.answer}
          />
        )}
      </RunPane>
    </Dialog>
  );
}

function SideBySide({ titles, names, reports }: Api["Compared"] & { titles: string[] }) {
  const row = (name: string, cell: (report: Api["Report"]) => ComponentChildren) => (
    <tr key={name}>
      <th scope="row">{name}</th>
      {reports.map((report, at) => (
        <td key={at}>{cell(report)}</td>
      ))}
    </tr>
  );
  const part = (name: string) => (
    <tr class="compare-part">
      <th class="eyebrow" colSpan={reports.length + 1}>
        {name}
      </th>
    </tr>
  );
  const heroes = Object.keys(names);
  const hasCells = heroes.some((id) => reports[0]?.creatures[id]?.cells_lost);
  const lost = hasCells ? "cells_lost" : "hp_lost";
  return (
    <table class="table sim-table compare-table" style={{ "--columns": reports.length }}>
      <thead>
        <tr>
          <td />
          {titles.map((title, at) => (
            <th key={at} scope="col" class="name clipped" title={title}>
              {title}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {row(t("verdict"), ({ verdict }) => (
          <VerdictWord verdict={verdict} />
        ))}
        {(["careless", "ruthless"] as const).map((key) =>
          row(t(key), ({ range }) => range && <VerdictWord verdict={range[key].verdict} />),
        )}
        {row(t("wins"), (report) => (
          <Chance estimate={ours(report)[1].wins} tone="life" />
        ))}
        {row(t("down"), (report) => (
          <Chance estimate={ours(report)[1].down} tone="warn" />
        ))}
        {row(t("death"), (report) => (
          <Chance estimate={ours(report)[1].death} tone="death" />
        ))}
        {row(t("rounds"), ({ rounds }) => (
          <Mean estimate={rounds} />
        ))}
        {part(t("costs"))}
        {COSTS.slice(hasCells ? 0 : 1).map((key) =>
          row(t(key), ({ creatures }) => decimal(heroes.reduce((n, id) => n + (creatures[id]?.[key]?.value ?? 0), 0))),
        )}
      </tbody>
      <tbody>
        {part(t(lost))}
        {heroes.map((id) =>
          row(names[id] ?? id, ({ creatures }) => {
            const estimate = creatures[id]?.[lost];
            return estimate && <Mean estimate={estimate} />;
          }),
        )}
      </tbody>
    </table>
  );
}
