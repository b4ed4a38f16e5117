import type { Ref } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import { useTable } from "../api/table";
import type { Api, Prompt } from "../api/types";
import { capital, dictionary } from "../core/language";
import { overdue } from "../core/toasts";
import { Button } from "../ui/Button";
import { Lines } from "./Log";

const t = dictionary({
  die: ["die", "кость"],
  dice: ["dice", "кости"],
  total: ["total", "сумма"],
  enter: ["Enter", "Ввод"],
  roll: ["Roll", "Бросить"],
  rollHint: ["Let the program roll it", "Пусть бросит программа"],
  digits: ["Type a number.", "Введите число."],
  face: ["The die shows from 1 to {sides}, not {face}.", "На кости от 1 до {sides}, а не {face}."],
  range: ["The total is from {lowest} to {highest}.", "Сумма может быть от {lowest} до {highest}."],
  count: ["Too many or too few numbers for this roll.", "Для этого броска нужно другое количество чисел."],
});

type Given = Pick<Api["Answer"], "faces" | "total" | "choice">;

/** With nothing given, the program rolls. */
export function answerTo({ id }: Prompt, given: Given = {}): { answer: Api["Answer"] } {
  return { answer: { question: id, ...given } };
}

/** Reads "14", "14 7" or "3+4". A string says what is wrong. */
function read(prompt: Prompt, text: string): Given | string {
  const numbers = text
    .trim()
    .split(/[\s,.+]+/)
    .filter(Boolean)
    .map(Number);
  const [first] = numbers;
  if (first === undefined || !numbers.every(Number.isInteger)) return t("digits");
  const d20 = prompt.wants === "d20";
  if (!d20 && numbers.length === 1) {
    const { lowest, highest } = prompt;
    return first < lowest || first > highest ? t("range", { lowest, highest }) : { total: first };
  }
  if (d20 ? numbers.length > (prompt.sway ? 2 : 1) : numbers.length !== prompt.sides.length) return t("count");
  for (const [index, face] of numbers.entries()) {
    const sides = prompt.sides[index] ?? prompt.highest;
    if (face < 1 || face > sides) return t("face", { sides, face });
  }
  return { faces: numbers };
}

/** Names a question that has not been asked yet, and so has no id. */
function keyOf({ creature, purpose, target }: Prompt): string {
  return `${creature}/${purpose}/${target}`;
}

interface Props {
  prompt: Prompt;
  inputRef?: Ref<HTMLInputElement>;
  /** Show the GM's keys. */
  keys?: boolean;
}

/** A roll or a decision that waits. Keep one mounted from question to question, and the focus stays in it. */
export function RollPrompt({ prompt, inputRef, keys }: Props) {
  const table = useTable();
  const id = useId();
  const [typed, setTyped] = useState({ question: "", text: "", fault: "" });
  const sent = useRef<Promise<unknown> | null>(null);
  // What was typed for one question must not be taken for the answer to another. But a quick hand types the damage
  // while the attack's die is still on its way, and that is kept for the damage, if the attack hits.
  const question = () => (sent.current ? keyOf({ ...prompt, purpose: "damage" }) : prompt.id);
  const { text, fault } = [question(), keyOf(prompt)].includes(typed.question) ? typed : { text: "", fault: "" };
  const [gist, how] = prompt.hint.replace(/\. |(\?) /, "$1\n").split("\n");
  const isOneDie = prompt.wants === "d20" || (prompt.sides.length === 1 && prompt.lowest === 1);

  function answer(asked: Prompt, given?: Given) {
    setTyped({ question: "", text: "", fault: "" });
    sent.current = table.send(answerTo(asked, given)).then(() => {
      sent.current = null;
      setTyped((before) => ({ ...before }));
    });
  }

  async function submit(event: SubmitEvent & { currentTarget: HTMLFormElement }) {
    event.preventDefault();
    const input = event.currentTarget.querySelector("input");
    const [meant, value] = [question(), input?.value];
    // In a stall the same number may be typed again for want of patience. It stays in the field, to be looked at.
    if (sent.current && overdue.peek() > 0) return;
    if (sent.current) await sent.current;
    const asked = table.view.peek()?.waiting.find((each) => [each.id, keyOf(each)].includes(meant));
    if (!value || !asked) return;
    const given = read(asked, value);
    if (typeof given !== "string") return answer(asked, given);
    setTyped({ question: asked.id, text: value, fault: given });
    input?.select();
  }

  return (
    <form class="prompt" aria-labelledby={`${id}-title`} onSubmit={submit}>
      {prompt.so_far.length > 0 && <Lines lines={prompt.so_far.slice(-3)} />}
      <h3 id={`${id}-title`}>{prompt.title}</h3>
      <p id={`${id}-hint`}>
        {gist} <span class="prompt-how hint">{how}</span>
      </p>
      {prompt.wants === "choice" ? (
        <div class="row">
          {prompt.replies.map(({ value, label }, index) => (
            <Button
              key={value}
              class="prompt-reply"
              hotkey={keys && index < 9 ? String(index + 1) : undefined}
              onClick={() => answer(prompt, { choice: value })}
            >
              {capital(label)}
            </Button>
          ))}
        </div>
      ) : (
        <div class="prompt-answer">
          <input
            ref={inputRef}
            type="text"
            inputMode="numeric"
            enterKeyHint="send"
            autocomplete="off"
            aria-labelledby={`${id}-title ${id}-hint`}
            aria-invalid={fault !== ""}
            placeholder={t(prompt.sway ? "dice" : isOneDie ? "die" : "total")}
            value={text}
            onInput={(event) => setTyped({ question: question(), text: event.currentTarget.value, fault: "" })}
          />
          <Button type="submit" kind="primary">
            {t("enter")}
          </Button>
          <Button icon="die" label={t("rollHint")} hotkey={keys ? "R" : undefined} onClick={() => answer(prompt)}>
            {t("roll")}
          </Button>
        </div>
      )}
      {fault && (
        <p class="fault" role="alert">
          {fault}
        </p>
      )}
    </form>
  );
}
