import { useTable } from "../api/table";
import type { Api, GmView } from "../api/types";
import { useFetched } from "../api/useFetched";
import { route } from "../core/router";
import { type Stage, stageName } from "../prep/day/words";
import { PageHead } from "../rules/PageHead";
import { everyone } from "../table/roster";
import { PARTY } from "../words/sides";
import { Hero, Ticks, Troop } from "./parts";
import { t } from "./words";

const ROUNDS = 10;

/** `print/encounter/N` or `print/day/N`: all that it takes to run it from paper. */
export function PrintPage({ view }: { view: GmView }) {
  const [kind, number] = route.value.slice(3);
  const table = useTable();
  const days = useFetched<Api["DayList"]>(kind === "day" ? table.path("/days") : null);
  const day = days.data?.days.find(({ id }) => String(id) === number);
  const stages: Stage[] = kind === "day" ? (day?.stages ?? []) : [{ encounter: Number(number) }];
  const party = everyone(view).filter(({ side, status }) => side === PARTY && status !== "dead");
  return (
    <main class="page">
      <PageHead title={t("title")} subtitle={view.name} />
      {(days.error || (days.data && !day)) && <p class="fault">{days.error?.message ?? t("gone")}</p>}
      <div class="sheets printed">
        <article class="paper">
          {day && <h2 class="paper-title">{day.name}</h2>}
          {party.length > 0 && (
            <section>
              <h2>{t("party")}</h2>
              {party.map((hero) => (
                <Hero key={hero.id} hero={hero} />
              ))}
            </section>
          )}
          {view.rules.health === "cells" && <p class="paper-legend">{t("legend")}</p>}
          {stages.map((stage, at) => {
            const place = day ? `${at + 1}. ` : "";
            return stage.encounter ? (
              <Fight key={`${at}/${stage.encounter}`} place={place} id={stage.encounter} />
            ) : (
              <h2 key={at} class="paper-halt">
                {place}
                {stageName(stage, [])}
              </h2>
            );
          })}
        </article>
      </div>
    </main>
  );
}

function Fight({ id, place }: { id: number; place: string }) {
  const { data, error } = useFetched<Api["Handout"]>(useTable().path(`/encounters/${id}/handout`));
  if (!data) return <h2 aria-busy={!error}>{place + (error?.message ?? "…")}</h2>;
  const { name, surprised, troops } = data;
  return (
    <section>
      <h2>
        <span class="grow">{place + name}</span>
        {surprised !== "nobody" && (
          <small>{t("surprised", { who: t(surprised === "party" ? "theParty" : "foes") })}</small>
        )}
        <Ticks numbered label={t("round")} count={ROUNDS} />
      </h2>
      {troops.map((troop, at) => (
        <Troop key={at} troop={troop} />
      ))}
    </section>
  );
}
