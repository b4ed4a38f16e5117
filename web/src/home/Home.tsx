import { useState } from "preact/hooks";
import { orToast, request } from "../api/client";
import type { Api } from "../api/types";
import { useFetched } from "../api/useFetched";
import { gmLink, go } from "../core/router";
import { recall } from "../core/storage";
import { teachOn } from "../gm/lesson";
import { sampleTrack } from "../rules/sampleTrack";
import { ServerTools } from "../seats/ServerTools";
import { Cells } from "../table/Health";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { Preferences } from "../ui/Preferences";
import { Campaigns } from "./Campaigns";
import { CAMPAIGNS } from "./paths";
import { t } from "./words";

const EMBLEM = sampleTrack(8, 8 * 10 + 3);

export function Home() {
  const { data, error, reload } = useFetched<Api["CampaignList"]>(CAMPAIGNS);
  const stranger = error?.status === 401 || error?.code === "wrong_tokens";
  const sections = data && [
    <Examples key="examples" presets={data.presets} />,
    <Campaigns key="campaigns" list={data} reload={reload} />,
  ];
  return (
    <main class="home" aria-busy={!data && !error}>
      <Preferences />
      <header class="home-head">
        <div>
          <h1>hitcells</h1>
          <p>{t("tagline")}</p>
        </div>
        <div class="home-emblem" aria-hidden="true">
          <Cells track={EMBLEM} />
        </div>
      </header>
      {data?.campaigns.length ? sections?.reverse() : sections}
      {data && <ServerTools />}
      {stranger && <Stranger />}
      {error && !stranger && (
        <div class="row">
          <p class="fault" role="alert">
            {error.message}
          </p>
          <Button onClick={reload}>{t("retry")}</Button>
        </div>
      )}
    </main>
  );
}

function Examples({ presets }: { presets: Api["PresetView"][] }) {
  const [opening, setOpening] = useState(false);

  async function open(rules: string) {
    setOpening(true);
    const made = await orToast(request<Api["Created"]>("POST", CAMPAIGNS, { example: true, rules }));
    if (!made) return setOpening(false);
    teachOn(made.id);
    go(gmLink(made.id));
  }

  return (
    <section class="stack">
      <div>
        <h2>{t("example")}</h2>
        <p class="muted">{t("exampleHint")}</p>
      </div>
      {/* The house rules first: they are what a newcomer has come to see. */}
      <div class="presets">
        {[...presets].reverse().map(({ id, title, text }) => (
          <button key={id} type="button" class="panel preset" disabled={opening} onClick={() => open(id)}>
            <span class="name">{title}</span>
            <span class="muted">{text}</span>
            <span class="preset-go">
              {t("play")} <Icon name="arrow" />
            </span>
          </button>
        ))}
      </div>
    </section>
  );
}

function Stranger() {
  const seat = recall("seat");
  return (
    <section class="stack">
      <h2>{t("stranger")}</h2>
      <div class="home-ways">
        <div class="panel stack">
          <h3>{t("player")}</h3>
          <p>{t("playerHint")}</p>
          {seat?.startsWith("#/seat/") && (
            <a class="button primary" href={seat}>
              {t("backToSeat")}
            </a>
          )}
        </div>
        <div class="panel stack">
          <h3>{t("gm")}</h3>
          <p>{t("gmHint")}</p>
          <code class="command">hitcells serve</code>
        </div>
      </div>
    </section>
  );
}
