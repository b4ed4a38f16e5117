import { useEffect, useRef, useState } from "preact/hooks";
import { useTable } from "../api/table";
import type { Prompt } from "../api/types";
import { answerTo, RollPrompt } from "../table/RollPrompt";
import { Button } from "../ui/Button";
import { t } from "./words";

const MOST_FACES = 21;
/** Long enough that the second tap of a double one does not answer the next question. */
const ARMING_MS = 350;

/** One of the questions that wait. It stays until it is answered, whatever else arrives. */
export function Question({ waiting }: { waiting: Prompt[] }) {
  const shown = useRef("");
  const prompt = waiting.find((each) => each.id === shown.current) ?? waiting[0];
  if (!prompt) return null;
  shown.current = prompt.id;
  return (
    <div class="question">
      <RollPrompt prompt={prompt} />
      {prompt.wants !== "choice" && prompt.highest - prompt.lowest < MOST_FACES && (
        <Faces key={prompt.id} prompt={prompt} />
      )}
      {waiting.length > 1 && <p class="hint">{t("moreWaiting", { n: waiting.length - 1 })}</p>}
    </div>
  );
}

/** Every number that can come up, so that a real die takes one tap and no keyboard. */
function Faces({ prompt }: { prompt: Prompt }) {
  const table = useTable();
  const [armed, setArmed] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setArmed(true), ARMING_MS);
    return () => clearTimeout(timer);
  }, []);
  const faces = Array.from({ length: prompt.highest - prompt.lowest + 1 }, (_, index) => prompt.lowest + index);
  return (
    <fieldset class="faces" aria-label={t("faces")} disabled={!armed || table.sending.value > 0}>
      {faces.map((face) => (
        <Button
          key={face}
          onClick={() => table.send(answerTo(prompt, prompt.wants === "d20" ? { faces: [face] } : { total: face }))}
        >
          {face}
        </Button>
      ))}
    </fieldset>
  );
}
