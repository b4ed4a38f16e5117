import { useState } from "preact/hooks";
import { useTable } from "../../api/table";
import type { Api, GmView } from "../../api/types";
import { useFetched } from "../../api/useFetched";
import { language } from "../../core/language";
import { gmLink, go } from "../../core/router";
import { toast } from "../../core/toasts";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Checkbox, Field, Group, Segments, Select, TextInput } from "../../ui/fields";
import { Icon } from "../../ui/Icon";
import { common } from "../../words/common";
import { EncountersDialog } from "../EncountersDialog";
import { RunBar } from "../simulator/RunBar";
import { RunPane } from "../simulator/RunPane";
import { useStreamed } from "../simulator/useStreamed";
import { useOnce } from "../useOnce";
import { DayChart } from "./DayChart";
import { Stages } from "./Stages";
import { type Day, useDays } from "./useDays";
import { t } from "./words";

const DAYS = 500;
const TEMPERS = ["careless", "sensible", "ruthless"] as const;

type Temper = (typeof TEMPERS)[number];

export function DayDialog({ view, onClose }: { view: GmView; onClose: () => void }) {
  const table = useTable();
  const { days, error, ...store } = useDays();
  const prepared = useFetched<Api["EncounterList"]>(table.path("/encounters"));
  const [chosen, setChosen] = useState<number>();
  const [foes, setFoes] = useState<Temper>("sensible");
  const [pushes, setPushes] = useState(false);
  const [preparing, setPreparing] = useState(false);
  const [busy, once] = useOnce();
  if (!days && !error) return null;
  const day = days?.find(({ id }) => id === chosen) ?? days?.[0];

  const create = () =>
    once(async () =>
      setChosen(await store.create({ name: t("numbered", { n: (days?.length ?? 0) + 1 }), stages: [] })),
    );

  async function remove(gone: Day) {
    if (!(await store.remove(gone))) return;
    toast(t("deleted", { name: gone.name }), "info", {
      label: common("bringBack"),
      run: () => store.create(gone).then(setChosen),
    });
  }

  const tools = day && (
    <>
      <Button
        kind="quiet"
        icon="print"
        label={t("print")}
        disabled={day.stages.length === 0}
        onClick={() => store.saved().then(() => go(gmLink(table.id, `print/day/${day.id}`)))}
      />
      <Button kind="quiet" icon="trash" label={t("delete")} onClick={() => remove(day)} />
    </>
  );
  return (
    <>
      <Dialog title={t("title")} class="prep-dialog simulator day" tools={tools} onClose={onClose}>
        {error && <p class="fault">{error.message}</p>}
        {day ? (
          <div class="prep-columns narrow" aria-busy={busy}>
            <div class="prep-form sim-staging">
              {days && days.length > 1 && (
                <Select
                  label={t("which")}
                  value={day.id}
                  choices={days.map(({ id, name }) => [id, name])}
                  onChange={setChosen}
                />
              )}
              <Field label={t("name")}>
                <TextInput maxLength={200} value={day.name} onChange={(name) => store.save({ ...day, name })} />
              </Field>
              {prepared.data && (
                <Stages
                  stages={day.stages}
                  encounters={prepared.data.encounters}
                  hasIdleDay={view.rules.health === "cells"}
                  onChange={(stages) => store.save({ ...day, stages })}
                  onPrepare={() => setPreparing(true)}
                />
              )}
              <Group label={t("foes")}>
                <Segments
                  label={t("foes")}
                  value={foes}
                  choices={TEMPERS.map((key) => [key, t(key)])}
                  onChange={setFoes}
                />
              </Group>
              {view.rules.health === "cells" && (
                <Checkbox value={pushes} onChange={setPushes}>
                  {t("pushes")}
                </Checkbox>
              )}
              <Button class="day-new" icon="plus" onClick={create}>
                {t("new")}
              </Button>
            </div>
            {day.stages.length > 0 && !preparing ? (
              <Forecast key={day.id} view={view} how={{ stages: day.stages, foes, party: pushes ? ["push_on"] : [] }} />
            ) : (
              <div class="prep-pane prep-empty">{t("empty")}</div>
            )}
          </div>
        ) : (
          <div class="prep-empty" aria-busy={busy}>
            <Icon name="sun" />
            <p>{t("none")}</p>
            <Button kind="primary" icon="plus" data-autofocus onClick={create}>
              {t("new")}
            </Button>
          </div>
        )}
      </Dialog>
      {preparing && (
        <EncountersDialog
          view={view}
          onClose={() => {
            setPreparing(false);
            prepared.reload();
          }}
        />
      )}
    </>
  );
}

function Forecast({ view, how }: { view: GmView; how: Api["DaySimulation"] }) {
  const [seed, setSeed] = useState(1);
  const asked = { ...how, seed, days: DAYS };
  const run = useStreamed<Api["DaySimulation"], Api["DayForecast"]>("/simulate-day", asked);
  const { shown, stale, running, stop } = run;
  const report = shown?.answer.report;
  const done = stale || !report ? 0 : report.days;
  const count = (days: number) => days.toLocaleString(language.value);
  const progress = t("progress", { done: count(done), all: count(DAYS), seed });
  return (
    <div class="day-forecast">
      <RunPane run={run}>
        {shown && report && (
          <DayChart heroes={shown.answer.heroes} report={report} hasInjuries={view.rules.injuries ?? false} />
        )}
      </RunPane>
      <RunBar
        {...{ progress, done, running }}
        all={DAYS}
        method={t("method")}
        onStop={stop}
        onAgain={() => setSeed(seed + 1)}
      />
    </div>
  );
}
