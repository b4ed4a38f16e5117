import type { GmView } from "../api/types";
import { dictionary } from "../core/language";
import { clockText, Weather } from "../table/Moment";
import { inRounds } from "../table/roster";
import { Button } from "../ui/Button";
import { classes } from "../ui/classes";
import { Preferences } from "../ui/Preferences";
import { common } from "../words/common";
import { useDesk } from "./desk";
import { Tool } from "./Tool";
import { toolName } from "./tools";

const t = dictionary({
  menu: ["Menu", "Меню"],
  fair: ["fair", "ясно"],
  seats: ["Phones and the shared screen", "Телефоны и общий экран"],
  encounters: ["Encounters", "Столкновения"],
  steps: ["Steps of the round", "Шаги раунда"],
  step0: ["declare", "заявки"],
  step1: ["ranged", "дальний"],
  step2: ["melee", "ближний"],
  step3: ["other", "прочее"],
  step4: ["move", "движение"],
  step5: ["late", "после"],
});

export function TopBar({ view }: { view: GmView }) {
  const desk = useDesk();
  const rounds = inRounds(view);
  const titled = (tool: "undo" | "redo") => [toolName(tool), view[tool]].filter(Boolean).join(": ");
  return (
    <header class="top-bar">
      <Button
        kind="quiet"
        icon="menu"
        label={t("menu")}
        onClick={(event) => desk.open("menu", { anchor: event.currentTarget })}
      />
      <h1 class="clipped" title={view.name}>
        {rounds ? common("round", { n: view.round }) : view.name || "hitcells"}
      </h1>
      <Tool tool="time" kind="quiet" icon="clock">
        {clockText(view.clock)}
      </Tool>
      {view.rules.weather && (
        <Tool tool="weather" kind="quiet" icon={view.rain || view.frost ? undefined : "sun"}>
          {view.rain || view.frost ? <Weather view={view} /> : t("fair")}
        </Tool>
      )}
      <div class="top-middle">
        {rounds && view.rules.initiative === "declared" ? (
          <Steps view={view} />
        ) : (
          <>
            <Tool tool="rest" kind="quiet" icon="tent" />
            <Button kind="quiet" icon="sword" onClick={() => desk.open("encounters")}>
              {t("encounters")}
            </Button>
          </>
        )}
      </div>
      <Tool tool="undo" kind="quiet" icon="undo" bare label={titled("undo")} />
      <Tool tool="redo" kind="quiet" icon="redo" bare label={titled("redo")} />
      <span class="divider" />
      <Tool tool="board" kind="quiet" icon="board" bare />
      <Tool tool="add" kind="quiet" icon="plus" bare />
      <Button kind="quiet" icon="phone" label={t("seats")} onClick={() => desk.open("seats")} />
      <Preferences />
      <Tool tool="help" kind="quiet" icon="help" bare />
    </header>
  );
}

function Steps({ view }: { view: GmView }) {
  const now = view.phase === "between" ? -1 : view.step;
  return (
    <ol class="steps" aria-label={t("steps")}>
      {([0, 1, 2, 3, 4, 5] as const).map((step) => (
        <li
          key={step}
          class={classes(view.steps.includes(step) && "ahead")}
          aria-current={step === now ? "step" : undefined}
        >
          {step > 0 && <span class="step-number">{step}</span>}
          <span class="step-name">{t(`step${step}`)}</span>
        </li>
      ))}
    </ol>
  );
}
