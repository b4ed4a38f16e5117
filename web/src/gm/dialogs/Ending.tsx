import type { GmView } from "../../api/types";
import { dictionary } from "../../core/language";
import { everyone, inRounds } from "../../table/roster";

const t = dictionary({
  fight: [
    "This ends the fight, and whatever lasts for rounds or turns.",
    "Это закончит бой и всё, что длится раунды или ходы.",
  ],
  round: [
    "This ends the round, and whatever lasts for rounds or turns.",
    "Это закончит раунд и всё, что длится раунды или ходы.",
  ],
  lost: ["These will not be played:", "Не будет разыграно:"],
  played: ["This aid is still given:", "Эта помощь всё же будет оказана:"],
  dying: [
    "Left dying, to be tended: {names}. No death save is rolled now.",
    "При смерти и ждут помощи: {names}. Спасброски от смерти сейчас не бросаются.",
  ],
});

function Lines({ heading, lines, warns }: { heading: string; lines: string[]; warns?: boolean }) {
  if (lines.length === 0) return null;
  return (
    <div>
      <p class={warns ? "fault" : undefined}>{heading}</p>
      <p class="muted">{lines.join("; ")}</p>
    </div>
  );
}

/** What it costs to end the fight now. Time cannot pass over the dying, so only `outright` tells of them. */
export function Ending({ view, outright = false }: { view: GmView; outright?: boolean }) {
  const dying = everyone(view).filter(({ status }) => status === "dying");
  return (
    <>
      {!outright && inRounds(view) && <p class="fault">{t(view.fighting ? "fight" : "round")}</p>}
      <Lines heading={t("lost")} lines={view.unplayed.lost} warns />
      {outright && <Lines heading={t("played")} lines={view.unplayed.played} />}
      {outright && dying.length > 0 && <p>{t("dying", { names: dying.map(({ name }) => name).join(", ") })}</p>}
    </>
  );
}
