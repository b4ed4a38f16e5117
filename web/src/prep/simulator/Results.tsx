import type { Api } from "../../api/types";
import { dictionary, percent } from "../../core/language";
import { Button } from "../../ui/Button";
import { sideName } from "../../words/sides";
import { Chance, decimal, interval, Lengths, Mean, margin, type Outcome, Shares } from "./charts";
import { ours, Verdict, VerdictWord } from "./Verdict";

const t = dictionary({
  wins: ["Who wins", "Кто побеждает"],
  draw: ["All fall together", "Падают все"],
  unfinished: ["Not over in {n} rounds", "Не кончился за {n} раундов"],
  death: ["Somebody dies", "Кто-то погибает"],
  rounds: ["Rounds", "Раунды"],
  down: ["Somebody goes down", "Кто-то падает"],
  wiped: ["All die", "Погибают все"],
  rules: ["Rules", "Правила"],
  verdict: ["Verdict", "Вердикт"],
  victory: ["Wins", "Победа"],
  hero: ["Creature", "Существо"],
  bloodied: ["Bloodied", "Окровавлен"],
  falls: ["Goes down", "Падает"],
  maimed: ["Maimed", "Покалечен"],
  dead: ["Dies", "Погибает"],
  cells_lost: ["Cells lost", "Потеряно ячеек"],
  hp_lost: ["HP lost", "Потеряно хитов"],
  slots: ["Slots", "Ячейки закл."],
  potions: ["Potions", "Зелья"],
  kits: ["Kits", "Комплекты"],
  others: ["The other creatures", "Остальные существа"],
  replay: ["Replay a fight:", "Посмотреть бой:"],
  any: ["Any", "Любой"],
  win: ["{side}: a win", "{side}: победа"],
  died: ["{side}: a death", "{side}: кто-то гибнет"],
  unused: ["Actions that the bots never take", "Действия, которыми боты не пользуются"],
});

type Report = Api["Report"];

const RISKS = [
  ["bloodied", "bloodied", "warn"],
  ["down", "falls", "warn"],
  ["maimed", "maimed", "cold"],
  ["dead", "dead", "death"],
] as const;
const COSTS = ["cells_lost", "hp_lost", "slots", "potions", "kits"] as const;
const OTHER_SIDES = ["death", "cold", "warn"];

function outcomes(report: Report): Outcome[] {
  const [own, fate] = ours(report);
  const others = Object.entries(report.sides).filter(([side]) => side !== own);
  const { draws, unfinished } = report.intervals;
  return [
    { label: sideName(own), tone: "life", estimate: fate.wins },
    ...others.map(([side, { wins }], index) => ({
      label: sideName(side),
      tone: OTHER_SIDES[index % OTHER_SIDES.length] ?? "",
      estimate: wins,
    })),
    ...(draws?.value ? [{ label: t("draw"), tone: "accent", estimate: draws }] : []),
    ...(unfinished?.value
      ? [{ label: t("unfinished", { n: report.round_limit }), tone: "grey", estimate: unfinished }]
      : []),
  ];
}

interface ComparisonProps {
  reports: Report[];
  labels: string[];
  chosen: number;
  onChoose: (index: number) => void;
}

export function Comparison({ reports, labels, chosen, onChoose }: ComparisonProps) {
  return (
    <table class="table sim-table sim-comparison">
      <thead>
        <tr>
          {(["rules", "verdict", "victory", "down", "death", "rounds"] as const).map((key) => (
            <th key={key}>{t(key)}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {reports.map((report, index) => {
          const [, fate] = ours(report);
          return (
            <tr key={index} class={index === chosen ? "chosen" : undefined}>
              <th scope="row">
                <button
                  type="button"
                  class="clipped"
                  title={labels[index]}
                  aria-pressed={index === chosen}
                  onClick={() => onChoose(index)}
                >
                  {labels[index]}
                </button>
              </th>
              <td>
                <VerdictWord verdict={report.verdict} />
              </td>
              <td>
                <Chance estimate={fate.wins} tone="life" />
              </td>
              <td>
                <Chance estimate={fate.down} tone="warn" />
              </td>
              <td>
                <Chance estimate={fate.death} tone="death" />
              </td>
              <td>
                <Mean estimate={report.rounds} />
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

interface Props {
  report: Report;
  forecast: Api["Forecast"];
  tactics: Api["TacticView"][];
  onReplay: (fight: number) => void;
}

export function Results({ report, forecast, tactics, onReplay }: Props) {
  const [own, fate] = ours(report);
  const shares = outcomes(report);
  const creatures = Object.entries(report.creatures).map(([id, each]) => ({ ...each, name: forecast.names[id] ?? id }));
  const unused = new Map(
    Object.entries(forecast.unused).map(([id, names]) => [names.join(", "), forecast.names[id]?.replace(/ \d+$/, "")]),
  );
  const exampleName = ({ what, side }: Api["Example"]) =>
    what === "draw" || what === "unfinished"
      ? t(what, { n: report.round_limit })
      : t(what === "win" ? "win" : "died", { side: sideName(side ?? "") });
  return (
    <>
      <Verdict report={report} />
      <div class="sim-cards">
        <section class="sim-wins">
          <h3 class="eyebrow">{t("wins")}</h3>
          <ul class="sim-legend">
            {shares.map(({ label, tone, estimate }) => (
              <li key={label}>
                <span class={`swatch hue-${tone}`} /> {label}
                <b class="sim-figure">{percent(estimate.value)}</b>
                <span class="hint">{interval(estimate)}</span>
              </li>
            ))}
          </ul>
          <Shares outcomes={shares} />
        </section>
        <section>
          <h3 class="eyebrow">{sideName(own)}</h3>
          <p>
            {t("death")}
            <b class="sim-figure">{percent(fate.death.value)}</b>
            <span class="hint">{interval(fate.death)}</span>
          </p>
          <p class="hint">
            {t("down")}: {percent(fate.down.value)}
            <br />
            {t("wiped")}: {percent(fate.wiped_out.value)}
          </p>
        </section>
        <section>
          <h3 class="eyebrow">{t("rounds")}</h3>
          <p>
            <b class="sim-figure inline">{decimal(report.rounds.value)}</b>{" "}
            <span class="hint">±{margin(report.rounds)}</span>
          </p>
          <Lengths report={report} />
        </section>
      </div>
      <Fates creatures={creatures.filter(({ hero }) => hero)} />
      <div class="row sim-replays">
        <span class="hint">{t("replay")}</span>
        {report.examples
          .filter(({ what, side }) => what !== "death" || side === own)
          .map((example) => (
            <Button key={exampleName(example)} onClick={() => onReplay(example.fight)}>
              {exampleName(example)}
            </Button>
          ))}
        <Button icon="die" onClick={() => onReplay(1 + Math.floor(Math.random() * report.fights))}>
          {t("any")}
        </Button>
      </div>
      <div class="hint">
        {Object.entries(report.sides).map(([side, fought]) => (
          <p key={side}>
            <b>{sideName(side)}:</b>{" "}
            {tactics.flatMap(({ id, text }) => (fought.tactics.includes(id) ? [text] : [])).join("; ")}.
          </p>
        ))}
      </div>
      <details>
        <summary class="hint">{t("others")}</summary>
        <Fates creatures={creatures.filter(({ hero }) => !hero)} />
      </details>
      {unused.size > 0 && (
        <details class="hint">
          <summary>{t("unused")}</summary>
          {[...unused].map(([actions, name]) => (
            <p key={actions}>
              <b>{name}:</b> {actions}
            </p>
          ))}
        </details>
      )}
    </>
  );
}

function Fates({ creatures }: { creatures: (Api["CreatureReport"] & { name: string })[] }) {
  const costs = COSTS.filter((key) => creatures.some((each) => each[key]));
  return (
    <table class="table sim-table sim-fates">
      <thead>
        <tr>
          <th>{t("hero")}</th>
          {RISKS.map(([key, title]) => (
            <th key={key}>{t(title)}</th>
          ))}
          {costs.map((key) => (
            <th key={key} class="sim-supply">
              {t(key)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {creatures.map((each, index) => (
          <tr key={index}>
            <th scope="row" class="name">
              {each.name}
            </th>
            {RISKS.map(([key, , tone]) => (
              <td key={key}>
                <Chance estimate={each[key]} tone={tone} />
              </td>
            ))}
            {costs.map((key) => (
              <td key={key}>{each[key] && <Mean estimate={each[key]} />}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
