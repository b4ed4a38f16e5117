import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Api } from "../api/types";
import { dictionary, language } from "../core/language";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Counter, Field, Select } from "../ui/fields";
import { Chance, Mean } from "./simulator/charts";
import { RunPane } from "./simulator/RunPane";
import { useStreamed } from "./simulator/useStreamed";
import { ours, Verdict, VerdictWord } from "./simulator/Verdict";
import { useOnce } from "./useOnce";
import type { Plan } from "./usePlans";

const t = dictionary({
  title: ["Fit “{name}”", "Подгонка: {name}"],
  rounds: ["Rounds", "Раунды"],
  risk: ["Risk", "Риск"],
  anyRisk: ["any: keep their numbers", "любой: врагов столько же"],
  of: ["Of what", "Чем рискуем"],
  death: ["A hero dies", "Герой погибает"],
  down: ["A hero goes down", "Герой падает"],
  defeat: ["No victory", "Отряд не побеждает"],
  wins: ["The party wins", "Отряд побеждает"],
  verdict: ["Verdict", "Вердикт"],
  before: ["Before", "Было"],
  after: ["After", "Стало"],
  cells: [
    ["{n} cell", "{n} cells"],
    ["{n} ячейка", "{n} ячейки", "{n} ячеек"],
  ],
  hp: [
    ["{n} HP", "{n} HP"],
    ["{n} хит", "{n} хита", "{n} хитов"],
  ],
  searching: ["Searching…", "Идёт поиск…"],
  method: [
    "Against the party as it is now. Fights played: {fights}, seed {seed}.",
    "Против отряда в его нынешнем состоянии. Сыграно боёв: {fights}, зерно\u00a0{seed}.",
  ],
  stop: ["Stop", "Остановить"],
  again: ["New dice", "Новые кости"],
  apply: ["Apply", "Применить"],
});

const MOST_ROUNDS = 20;
const PERCENTS = [1, 2, 5, 10, 15, 20, 30, 50, 75];

interface Props {
  plan: Plan;
  onApply: (bands: Api["Band"][]) => Promise<boolean>;
  onClose: () => void;
}

export function FitDialog({ plan, onApply, onClose }: Props) {
  const [asked, setAsked] = useState<Api["Fitting"]>({ rounds: 4, risk: null, of: "death", seed: 1 });
  const run = useStreamed<Api["Fitting"], Api["FitView"]>(`/encounters/${plan.id}/fit`, asked);
  const [busy, once] = useOnce();
  const { shown, stale, running } = run;
  const fit = shown?.answer.fit;
  const change = (part: Api["Fitting"]) => setAsked({ ...asked, ...part });
  const isNew = fit && JSON.stringify(fit.bands) !== JSON.stringify(fit.was);

  const footer = (
    <>
      <p class="hint grow">
        {running && `${t("searching")} `}
        {fit && t("method", { fights: fit.fights.toLocaleString(language.value), seed: fit.after.seed })}
      </p>
      <Button
        icon={running ? "close" : "die"}
        onClick={running ? run.stop : () => change({ seed: (asked.seed ?? 0) + 1 })}
      >
        {t(running ? "stop" : "again")}
      </Button>
      <Button
        kind="primary"
        icon="check"
        disabled={!isNew || running || stale}
        onClick={() => once(async () => void (fit && (await onApply(fit.bands)) && onClose()))}
      >
        {t("apply")}
      </Button>
    </>
  );
  return (
    <Dialog title={t("title", { name: plan.name })} class="prep-dialog fit" footer={footer} onClose={onClose}>
      <div class="fields" aria-busy={busy}>
        <div class="field">
          <span class="field-label">{t("rounds")}</span>
          <Counter
            label={t("rounds")}
            min={1}
            max={MOST_ROUNDS}
            value={asked.rounds ?? 1}
            onChange={(rounds) => change({ rounds })}
          />
        </div>
        <Field label={t("risk")}>
          <Select
            value={asked.risk ?? null}
            choices={[[null, t("anyRisk")], ...PERCENTS.map((each) => [each / 100, `${each}%`] as const)]}
            onChange={(risk) => change({ risk })}
          />
        </Field>
        {asked.risk && (
          <Field label={t("of")}>
            <Select
              value={asked.of}
              choices={(["death", "down", "defeat"] as const).map((key) => [key, t(key)])}
              onChange={(of) => change({ of })}
            />
          </Field>
        )}
      </div>
      <RunPane run={run}>
        {!running &&
          !stale &&
          shown?.answer.notes.map((note) => (
            <p key={note} class="fit-note" role="status">
              {note}
            </p>
          ))}
        {fit && <BeforeAndAfter fit={fit} names={shown.answer.names} />}
        {fit?.after.range && <Verdict report={fit.after} />}
      </RunPane>
    </Dialog>
  );
}

function BeforeAndAfter({ fit, names }: { fit: Api["Fit"]; names: string[] }) {
  const health = ({ count, cells, max_hp }: Api["Band"]) =>
    `${count} × ${cells ? t("cells", { n: cells }) : t("hp", { n: max_hp })}`;
  const row = (name: string, cell: (report: Api["Report"], party: Api["SideReport"]) => ComponentChildren) => (
    <tr>
      <th scope="row">{name}</th>
      <td>{cell(fit.before, ours(fit.before)[1])}</td>
      <td>{cell(fit.after, ours(fit.after)[1])}</td>
    </tr>
  );
  return (
    <table class="table sim-table fit-table">
      <thead>
        <tr>
          <td />
          <th>{t("before")}</th>
          <th>{t("after")}</th>
        </tr>
      </thead>
      <tbody class="fit-bands">
        {fit.was.map((was, index) => (
          <tr key={was.members[0]}>
            <th scope="row" class="name clipped">
              {names[index]}
            </th>
            <td>{health(was)}</td>
            <td>{health(fit.bands[index] ?? was)}</td>
          </tr>
        ))}
      </tbody>
      <tbody>
        {row(t("rounds"), ({ rounds }) => (
          <Mean estimate={rounds} />
        ))}
        {row(t("wins"), (_, { wins }) => (
          <Chance estimate={wins} tone="life" />
        ))}
        {row(t("down"), (_, { down }) => (
          <Chance estimate={down} tone="warn" />
        ))}
        {row(t("death"), (_, { death }) => (
          <Chance estimate={death} tone="death" />
        ))}
        {row(t("verdict"), ({ verdict }) => (
          <VerdictWord verdict={verdict} />
        ))}
      </tbody>
    </table>
  );
}
