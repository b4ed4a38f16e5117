import { useEffect, useState } from "preact/hooks";
import { useTable } from "../api/table";
import type { CreatureView, SeatView } from "../api/types";
import { SeatBoard } from "../board/lazily";
import { matching } from "../core/media";
import { tableLink } from "../core/router";
import { Lines, Log } from "../table/Log";
import { clockText, Weather } from "../table/Moment";
import { classes } from "../ui/classes";
import { Icon, type IconName } from "../ui/Icon";
import { Preferences } from "../ui/Preferences";
import { common } from "../words/common";
import { Company } from "./Company";
import { Conditions, Hero } from "./Hero";
import { Dice, Reactions } from "./habits";
import { type Intent, IntentDialog } from "./IntentDialog";
import { Moves } from "./Moves";
import { Question } from "./Question";
import { Supplies } from "./Supplies";
import { Band, bandOf, Switcher } from "./Switcher";
import { isAwaited, phaseText, roundText } from "./situation";
import { isEvent, useNews } from "./useNews";
import { t } from "./words";

type Pane = "hero" | "board" | "table" | "log";
type Tab = [Pane, IconName, string];

// As in `wide.css`.
const heroStays = matching("(min-width: 720px) and (min-height: 481px)");
const allPanes = matching("(min-width: 960px)");
const LATEST_LINES = 3;

interface Props {
  view: SeatView;
  own: [CreatureView, ...CreatureView[]];
}

function tabsFor(view: SeatView, creatures: number): Tab[] {
  return [
    ...(heroStays.value ? [] : [["hero", "heart", t(creatures > 1 ? "mine" : "me")] satisfies Tab]),
    ...(view.board ? [["board", "board", t("board")] satisfies Tab] : []),
    ["table", "sword", t("table")],
    ["log", "menu", t("log")],
  ];
}

/** One pane at a time, or as many as a wide screen holds. What the table waits for stays under the thumb. */
export function Phone({ view, own }: Props) {
  const table = useTable();
  const [wanted, setPane] = useState<Pane>("hero");
  const tabs = tabsFor(view, own.length);
  const [pane] = tabs.find(([name]) => name === wanted) ?? tabs[0] ?? [];
  const [chosen, choose] = useState(view.whose_turn);
  const [intent, setIntent] = useState<Intent | null>(null);
  const hero = own.find(({ id }) => id === chosen) ?? own[0];
  const ownTurn = view.whose_turn !== null && view.whose_turn in view.creatures ? view.whose_turn : null;
  const asked = view.waiting.length > 0;
  const news = useNews(view);

  const called = view.waiting[0]?.creature ?? ownTurn;
  useEffect(() => {
    if (called) choose(called);
  }, [called]);

  function passOn(declared: string[]) {
    const next = own.find((other) => !declared.includes(other.id) && isAwaited(view, other));
    if (next) choose(next.id);
  }

  const moves = <Moves view={view} hero={hero} onIntent={setIntent} onDeclared={passOn} />;
  const latest = view.log.lines
    .filter(isEvent)
    .slice(-LATEST_LINES)
    .filter((line) => !news.some(({ text }) => text === line.text));
  return (
    <main class={`phone shows-${pane}`}>
      <header class="phone-head">
        <div class="grow">
          <h1 class="clipped">
            {roundText(view)} <span class="phone-phase">{phaseText(view)}</span>
          </h1>
          <p class="hint phone-moment">
            <span>{clockText(view.clock)}</span> <Weather view={view} />
          </p>
        </div>
        <Preferences />
      </header>
      {own.length > 1 && <Switcher {...{ view, hero, choose }} />}
      <section class="phone-pane pane-hero" aria-label={hero.name}>
        <Band {...{ view, hero, choose }} />
        <Hero key={hero.id} view={view} hero={hero} />
        <Conditions hero={hero} />
        {asked && <div class="panel phone-card">{moves}</div>}
        {latest.length > 0 && (
          <section class="phone-latest">
            <h2 class="eyebrow">{t("latest")}</h2>
            <Lines lines={latest} />
          </section>
        )}
        <Dice hero={hero} band={bandOf(view, hero)} />
        <Supplies view={view} hero={hero} onIntent={setIntent} />
        <Reactions hero={hero} band={bandOf(view, hero)} />
      </section>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it. */}
      <section class="phone-pane pane-table" aria-label={t("table")} tabIndex={0}>
        <Company view={view} />
      </section>
      {view.board && (
        <section class="phone-pane pane-board" aria-label={t("board")}>
          {(pane === "board" || allPanes.value) && <SeatBoard view={view} board={view.board} hero={hero} />}
        </section>
      )}
      <div class="phone-pane pane-log">
        <Log view={view} />
      </div>
      <section class={classes("phone-dock", (asked || isAwaited(view, hero)) && "urgent")} aria-label={common("now")}>
        <div class="news" role="status">
          {news.length > 0 && <Lines lines={news} />}
        </div>
        {asked ? <Question waiting={view.waiting} /> : moves}
      </section>
      <nav class="phone-tabs" aria-label={t("panes")}>
        {tabs.map(([name, icon, label]) => (
          <button key={name} type="button" aria-current={name === pane} onClick={() => setPane(name)}>
            <Icon name={icon} />
            {label}
          </button>
        ))}
        <a href={tableLink(table, "rules")}>
          <Icon name="book" />
          {t("rules")}
        </a>
      </nav>
      {intent && <IntentDialog view={view} intent={intent} onDeclared={passOn} onClose={() => setIntent(null)} />}
    </main>
  );
}
