import { useLayoutEffect } from "preact/hooks";
import type { GmView } from "../api/types";
import { dictionary } from "../core/language";
import { RollPrompt } from "../table/RollPrompt";
import { Button } from "../ui/Button";
import { classes } from "../ui/classes";
import { openDialogs } from "../ui/Toasts";
import { common } from "../words/common";
import { useDesk } from "./desk";
import { Reminders } from "./Reminders";
import { Tool } from "./Tool";
import { WayOn } from "./WayOn";

const t = dictionary({
  retype: ["Take back the last answer", "Отменить последний ответ"],
  alsoWaiting: ["Also waiting", "Также ждут"],
});

/** What the table is waiting for, and the way on. */
export function Now({ view }: { view: GmView }) {
  const desk = useDesk();
  const { prompt } = desk;
  const question = prompt?.id;
  const covered = openDialogs.value.length > 0;

  // A new question takes the keyboard, but never from under what is being typed.
  useLayoutEffect(() => {
    if (question && !covered && !desk.engaged) desk.toPrompt();
  }, [desk, question, covered]);

  const retype = view.undo_answer && (
    <Button kind="quiet" icon="undo" onClick={() => desk.table.send({ undo: { answer: true } })}>
      {t("retype")}
    </Button>
  );
  return (
    <section class={classes("panel now", prompt && "waiting")} aria-label={common("now")}>
      {prompt ? (
        <>
          <RollPrompt prompt={prompt} inputRef={desk.promptInput} keys />
          <div class="now-tools">
            {view.waiting.some(({ wants }) => wants !== "choice") && <Tool tool="rollAll" kind="quiet" />}
            {retype}
          </div>
          <OtherQuestions view={view} />
        </>
      ) : (
        <WayOn view={view}>{retype}</WayOn>
      )}
      {!prompt && <Reminders view={view} />}
    </section>
  );
}

function OtherQuestions({ view }: { view: GmView }) {
  const desk = useDesk();
  const others = view.waiting.filter((other) => other !== desk.prompt);
  if (others.length === 0) return null;
  return (
    <fieldset class="now-queue">
      <legend class="eyebrow">{t("alsoWaiting")}</legend>
      {others.map((other) => (
        <button
          key={other.id}
          type="button"
          class="pick"
          onClick={() => {
            desk.asked.value = other;
          }}
        >
          <span class="clipped">{other.title}</span>
        </button>
      ))}
    </fieldset>
  );
}
