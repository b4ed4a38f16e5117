import { useState } from "preact/hooks";
import { together } from "../../api/table";
import type { Api, Command, GmView, Mark } from "../../api/types";
import { capital, dictionary, fold, language } from "../../core/language";
import { about, type Own, useOwnFeatures } from "../../prep/features/shelf";
import { Causes } from "../../table/Marks";
import { HOUR, MINUTE } from "../../table/Moment";
import { RuleDialog } from "../../table/RuleDialog";
import { everyone } from "../../table/roster";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { type Choices, choicesOf, Field, Group, NumberInput, Select, TextInput } from "../../ui/fields";
import { common } from "../../words/common";
import { abilityName, conditionName, injuryName } from "../../words/terms";
import { useDesk } from "../desk";
import type { CreatureProps } from "./Dialogs";

const t = dictionary({
  title: ["{name}: a condition", "{name}: состояние"],
  search: ["Find one, or name your own", "Найдите или назовите своё"],
  own: ["Add your own: {name}", "Добавить своё: {name}"],
  source: ["Caused by", "От кого"],
  note: ["Note", "Заметка"],
  lasts: ["Lasts", "Длится"],
  usual: ["as usual", "как обычно"],
  turn_start: ["until its turn starts", "до начала его хода"],
  turn_end: ["until its turn ends", "до конца его хода"],
  rounds: ["rounds", "раунды"],
  minutes: ["minutes", "минуты"],
  hours: ["hours", "часы"],
  count: ["How many", "Сколько"],
  save: ["A save ends it", "Снимает спасбросок"],
  conditions: ["Conditions", "Состояния"],
  homebrew: ["Your own", "Свои"],
  injuries: ["Injuries", "Травмы"],
  rule: ["The rule", "Правило"],
});

type Markable = GmView["markable"][number];
type Change = Omit<Api["ChangeCondition"], "target">;

const SPANS = ["usual", "turn_start", "turn_end", "rounds", "minutes", "hours"] as const;
/** A click adds one more of these, and takes any other off. */
const STACKING: Markable[] = ["exhaustion", "leg", "arm"];

function ending(span: (typeof SPANS)[number], count: number): Change {
  if (span === "usual") return {};
  if (span === "rounds") return { rounds: count };
  if (span === "minutes" || span === "hours") return { duration: count * (span === "hours" ? HOUR : MINUTE) };
  return { until: span };
}

export function ConditionDialog({ view, creature, anchor, onClose }: CreatureProps) {
  const desk = useDesk();
  const [text, setText] = useState("");
  const [note, setNote] = useState("");
  const [span, setSpan] = useState<(typeof SPANS)[number]>("usual");
  const [count, setCount] = useState<number | null>(1);
  const [save, setSave] = useState<Change["save"]>();
  const [source, setSource] = useState<string>();
  const [dc, setDc] = useState<number | null>(13);

  const usable = (choices: Choices<Markable>, found: string[]) =>
    choices
      .filter(([key, name]) => view.markable.includes(key) && (found.includes(key) || fold(name).includes(fold(text))))
      .sort(([, a], [, b]) => a.localeCompare(b, language.value));
  const groups = {
    conditions: usable(choicesOf(conditionName), conditionName.find(text)),
    injuries: usable(choicesOf(injuryName), injuryName.find(text)),
  };
  const own = (useOwnFeatures().data?.features ?? []).filter(
    ({ kind, name }) => kind === "condition" && fold(name).includes(fold(text)),
  );
  const bears = (each: Own) =>
    creature.marks.some((mark) => mark.kind === "effect" && mark.key === (each.feature.name || each.id));
  const plain = !note && span === "usual" && !save && !source;
  const has = (key: Markable) => creature.marks.some((mark) => mark.kind !== "effect" && mark.key === key);
  const terms = { note, source, ...ending(span, count ?? 1), ...(save && { save, dc }) };

  function change(made: Change, ...first: Command[]) {
    onClose();
    desk.table.send(together([...first, ...desk.selected.map(({ id }) => ({ condition: { target: id, ...made } }))]));
  }

  function pick(key: Markable) {
    change(has(key) && plain && !STACKING.includes(key) ? { remove: key } : { add: key, ...terms });
  }

  function pickOwn(each: Own) {
    if (bears(each) && plain) change({ remove_effect: each.feature.name || each.id });
    else change({ add_effect: each.id, ...terms }, ...(each.here ? [] : [about(each)]));
  }

  function submit() {
    const found = [...groups.conditions, ...groups.injuries];
    const best = found.find(([, name]) => fold(name).startsWith(fold(text))) ?? found[0];
    if (!text.trim()) return;
    if (best) pick(best[0]);
    else if (own[0]) pickOwn(own[0]);
    else change({ add_effect: text.trim(), ...terms });
  }

  return (
    <Dialog
      title={t("title", { name: desk.selected.map(({ name }) => name).join(", ") })}
      class="condition-dialog"
      anchor={anchor}
      onClose={onClose}
      onSubmit={submit}
    >
      <div class="row">
        <TextInput
          data-autofocus
          class="grow"
          aria-label={t("search")}
          placeholder={t("search")}
          maxLength={200}
          value={text}
          onChange={setText}
        />
        <Button type="submit" disabled={!text.trim()} hotkey="Enter">
          {common("add")}
        </Button>
      </div>
      <div class="fields">
        <Field label={t("lasts")}>
          <Select value={span} onChange={setSpan} choices={SPANS.map((key) => [key, t(key)] as const)} />
        </Field>
        {SPANS.indexOf(span) >= SPANS.indexOf("rounds") && (
          <NumberInput aria-label={t("count")} min={1} value={count} onChange={setCount} />
        )}
        <Field label={t("save")}>
          <Select value={save} onChange={setSave} choices={[[undefined, common("none")], ...choicesOf(abilityName)]} />
        </Field>
        {save && <NumberInput aria-label={common("dc")} min={0} value={dc} onChange={setDc} />}
        <Field label={t("source")}>
          <Select
            value={source}
            onChange={setSource}
            choices={[[undefined, common("none")], ...everyone(view).map(({ id, name }) => [id, name] as const)]}
          />
        </Field>
        <div class="condition-note">
          <Field label={t("note")}>
            <TextInput value={note} onChange={setNote} />
          </Field>
        </div>
      </div>
      {(["conditions", "injuries"] as const)
        .filter((kind) => groups[kind].length > 0)
        .map((kind) => (
          <Group key={kind} label={t(kind)}>
            <div class="choices">
              {groups[kind].map(([key, name]) => (
                <Button key={key} pressed={has(key)} onClick={() => pick(key)}>
                  {capital(name)}
                </Button>
              ))}
            </div>
          </Group>
        ))}
      {own.length > 0 && (
        <Group label={t("homebrew")}>
          <div class="choices">
            {own.map((each) => (
              <Button key={each.id} pressed={bears(each)} label={each.account} onClick={() => pickOwn(each)}>
                {each.name}
              </Button>
            ))}
          </div>
        </Group>
      )}
      {text.trim() && (
        <Button icon="plus" onClick={() => change({ add_effect: text.trim(), ...terms })}>
          {t("own", { name: text.trim() })}
        </Button>
      )}
    </Dialog>
  );
}

export function MarkDialog({ creature, detail, anchor, onClose }: CreatureProps) {
  const { table } = useDesk();
  const [why, setWhy] = useState(false);
  // It stays readable if it ends while it is open.
  const [mark] = useState<Mark | undefined>(() => creature.marks.find(({ key }) => key === detail));
  if (!mark) return null;
  if (why) return <RuleDialog clause={mark.clause} anchor={anchor} onClose={onClose} />;

  const removal = mark.kind === "effect" ? { remove_effect: mark.key } : { remove: mark.key as Markable };
  function remove() {
    onClose();
    table.send({ condition: { target: creature.id, ...removal } });
  }

  return (
    <Dialog title={capital(mark.name)} size="small" anchor={anchor} onClose={onClose}>
      <Causes mark={mark} />
      <div class="row">
        <Button data-autofocus kind="danger" icon="close" onClick={remove}>
          {common("remove")}
        </Button>
        {mark.clause && (
          <Button kind="quiet" icon="book" onClick={() => setWhy(true)}>
            {t("rule")}
          </Button>
        )}
      </div>
    </Dialog>
  );
}
