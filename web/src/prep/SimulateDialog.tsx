import { useState } from "preact/hooks";
import { useTable } from "../api/table";
import type { Api, GmView } from "../api/types";
import { useFetched } from "../api/useFetched";
import { dictionary, language } from "../core/language";
import { everyone } from "../table/roster";
import { Dialog } from "../ui/Dialog";
import { PARTY } from "../words/sides";
import { ReplayDialog } from "./simulator/ReplayDialog";
import { Comparison, Results } from "./simulator/Results";
import { RunBar } from "./simulator/RunBar";
import { RunPane } from "./simulator/RunPane";
import { labelOf, ruleSets, Staging, USUAL } from "./simulator/Staging";
import { useStreamed } from "./simulator/useStreamed";
import type { Plan } from "./usePlans";

const t = dictionary({
  table: ["How deadly is this fight?", "Насколько опасен этот бой?"],
  encounter: ["How deadly is “{name}”?", "Насколько опасно: {name}"],
  progress: ["Fights played: {done} of {all}", "Сыграно боёв: {done} из {all}"],
  method: [
    "Bots play by the table's own rules, from the wounds and supplies of now. Whiskers are 95% intervals.",
    "Боты играют по правилам стола, с нынешними ранами и запасами. Усы на полосах — 95%-е интервалы.",
  ],
});

interface Props {
  view: GmView;
  /** Without one, the creatures now at the table fight. */
  encounter?: Plan;
  onClose: () => void;
}

export function SimulateDialog({ view, encounter, onClose }: Props) {
  const book = useFetched<Api["RuleBook"]>(useTable().path("/rules")).data;
  const tactics = useFetched<Api["TacticList"]>("/api/tactics").data?.tactics ?? [];
  const [asked, setAsked] = useState<Api["Simulation"]>({ ...USUAL, encounter: encounter?.id });
  const [picked, setPicked] = useState(0);
  const [replayed, setReplayed] = useState<Api["OneFight"] | null>(null);
  const run = useStreamed<Api["Simulation"], Api["Forecast"]>("/simulate", asked);
  const { shown, stale, running, stop } = run;

  const known = ruleSets(view, book);
  const reports = shown?.answer.reports ?? [];
  const chosen = picked < reports.length ? picked : 0;
  const report = reports[chosen];
  const done = stale || !report ? 0 : Math.min(...reports.map(({ fights }) => fights));
  const expected = encounter
    ? [PARTY, ...encounter.bands.map(({ sheet }) => sheet.side ?? PARTY)]
    : everyone(view).map(({ side }) => side);
  const all = asked.fights ?? 0;
  const progress = t("progress", {
    done: done.toLocaleString(language.value),
    all: all.toLocaleString(language.value),
  });

  function replay(fight: number) {
    const { fights: _, range: _range, rules, ...staging } = shown?.asked ?? {};
    setReplayed({ ...staging, rules: rules?.[chosen], fight });
  }

  const again = () => setAsked({ ...asked, seed: (asked.seed ?? 0) + 1 });
  const footer = <RunBar {...{ progress, done, all, running }} method={t("method")} onStop={stop} onAgain={again} />;
  return (
    <>
      <Dialog
        title={encounter ? t("encounter", { name: encounter.name }) : t("table")}
        class="prep-dialog simulator"
        footer={footer}
        onClose={onClose}
      >
        <div class="prep-columns narrow">
          <Staging
            view={view}
            sides={report ? Object.keys(report.sides) : [...new Set(expected)]}
            onBoard={report?.board ?? false}
            prepared={encounter ? encounter.surprised !== "nobody" : everyone(view).some(({ surprised }) => surprised)}
            tactics={tactics}
            known={known}
            asked={asked}
            onChange={setAsked}
          />
          <RunPane run={run}>
            {shown && reports.length > 1 && (
              <Comparison
                reports={reports}
                labels={shown.asked.rules?.map((rules) => labelOf(rules, known)) ?? []}
                chosen={chosen}
                onChoose={setPicked}
              />
            )}
            {shown && report && <Results report={report} forecast={shown.answer} tactics={tactics} onReplay={replay} />}
          </RunPane>
        </div>
      </Dialog>
      {replayed && <ReplayDialog asked={replayed} onClose={() => setReplayed(null)} />}
    </>
  );
}
