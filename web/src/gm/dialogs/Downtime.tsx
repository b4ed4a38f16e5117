import { useState } from "preact/hooks";
import type { Command, GmCreature } from "../../api/types";
import { capital, dictionary } from "../../core/language";
import { DAY, HOUR, MINUTE } from "../../table/Moment";
import { Names } from "../../table/Names";
import { everyone } from "../../table/roster";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Field, Group, NumberInput, Select } from "../../ui/fields";
import { common } from "../../words/common";
import { PARTY } from "../../words/sides";
import { useDesk } from "../desk";
import { toolName } from "../tools";
import type { TableProps } from "./Dialogs";
import { Ending } from "./Ending";

const t = dictionary({
  count: ["How long", "Сколько"],
  unit: ["Unit", "Единица"],
  minutes: ["minutes", "минут"],
  hours: ["hours", "часов"],
  days: ["days", "дней"],
  wait: ["Wait", "Ждать"],
  warm_clothes: ["In warm clothes", "В тёплой одежде"],
  sheltered: ["Sheltered", "В укрытии"],
  lessons: ["Firearm lessons", "Уроки стрельбы"],
  students: ["Pupils", "Ученики"],
  teacher: ["Teacher", "Учитель"],
  lessonDays: ["Days", "Дней"],
  soFar: ["Days in a row so far: {counts}.", "Дней подряд на сегодня: {counts}."],
  noTeacher: ["Only a dwarf can teach, and none is here.", "Учить может только дварф, а дварфов здесь нет."],
  noStudent: ["Everyone is proficient already.", "Все уже владеют огнестрельным оружием."],
  train: ["Train", "Учиться"],
});

const UNITS = { minutes: MINUTE, hours: HOUR, days: DAY };
type Unit = keyof typeof UNITS;
const USUAL_WAITS: [number, Unit][] = [
  [1, "minutes"],
  [10, "minutes"],
  [30, "minutes"],
  [1, "hours"],
  [5, "hours"],
  [1, "days"],
];

export function TimeDialog({ view, anchor, onClose }: TableProps) {
  const desk = useDesk();
  const [count, setCount] = useState<number | null>(null);
  const [unit, setUnit] = useState<Unit>("minutes");
  async function wait(n: number, of: Unit) {
    if (await desk.table.send({ wait: `${n * UNITS[of]}s` })) onClose();
  }
  return (
    <Dialog
      title={toolName("time")}
      size="small"
      anchor={anchor}
      onClose={onClose}
      onSubmit={() => count && wait(count, unit)}
    >
      <Ending view={view} />
      <div class="waits">
        {USUAL_WAITS.map(([n, of]) => (
          <Button key={`${n}${of}`} onClick={() => wait(n, of)}>
            {common(of, { n })}
          </Button>
        ))}
      </div>
      <div class="row">
        <NumberInput data-autofocus aria-label={t("count")} min={1} value={count} onChange={setCount} />
        <Select
          label={t("unit")}
          value={unit}
          onChange={setUnit}
          choices={(Object.keys(UNITS) as Unit[]).map((key) => [key, t(key)] as const)}
        />
        <Button type="submit" class="grow" disabled={!count}>
          {t("wait")}
        </Button>
      </div>
      <div class="row">
        <Button kind="quiet" icon="tent" onClick={() => desk.open("rest")}>
          {toolName("rest")}
        </Button>
        {view.rules.dwarven_firearms && (
          <Button kind="quiet" icon="target" onClick={() => desk.open("lessons")}>
            {t("lessons")}
          </Button>
        )}
      </div>
    </Dialog>
  );
}

export function WeatherDialog({ view, anchor, onClose }: TableProps) {
  const { table } = useDesk();
  const living = everyone(view).filter(({ status }) => status !== "dead");
  return (
    <Dialog title={toolName("weather")} anchor={anchor} onClose={onClose}>
      <div class="row">
        {(["rain", "frost"] as const).map((kind) => (
          <Button
            key={kind}
            class="grow"
            icon={kind}
            pressed={view[kind]}
            onClick={() => table.send({ weather: { [kind]: !view[kind] }, merge: true })}
          >
            {capital(common(kind))}
          </Button>
        ))}
      </div>
      {(["warm_clothes", "sheltered"] as const).map((field) => (
        <Group key={field} label={t(field)}>
          <Names
            creatures={living}
            chosen={living.filter((creature) => creature[field]).map(({ id }) => id)}
            onChange={(chosen) => {
              const changed = living.find((creature) => creature[field] !== chosen.includes(creature.id));
              if (changed) table.send({ set: { target: changed.id, [field]: !changed[field] } });
            }}
          />
        </Group>
      ))}
    </Dialog>
  );
}

export function LessonsDialog({ view, onClose }: TableProps) {
  const { table } = useDesk();
  const up = everyone(view).filter(({ status }) => status === "up");
  const students = up.filter(({ firearms }) => !firearms);
  const teachers = up.filter(({ dwarf }) => dwarf);
  const [chosen, setChosen] = useState(
    students
      .filter(({ side }) => side === PARTY)
      .slice(0, 1)
      .map(({ id }) => id),
  );
  const pupils = students.filter(({ id }) => chosen.includes(id));
  const [teacher, setTeacher] = useState(teachers[0]?.id);
  const [days, setDays] = useState<number | null>(1);
  const named = (creatures: GmCreature[]) => creatures.map(({ id, name }) => [id, name] as const);

  if (students.length === 0 || teacher === undefined) {
    return (
      <Dialog title={t("lessons")} size="small" onClose={onClose}>
        <p>{t(teacher === undefined ? "noTeacher" : "noStudent")}</p>
      </Dialog>
    );
  }
  const lessons: Command = { train: { students: pupils.map(({ id }) => id), teacher, days: days ?? 1 } };
  const footer = (
    <Button type="submit" kind="primary" disabled={pupils.length === 0}>
      {t("train")}
    </Button>
  );
  return (
    <Dialog
      title={t("lessons")}
      size="small"
      footer={footer}
      onClose={onClose}
      onSubmit={async () => (await table.send(lessons)) && onClose()}
    >
      <Ending view={view} />
      <Group label={t("students")}>
        <Names creatures={students} chosen={chosen} onChange={setChosen} />
      </Group>
      <div class="fields">
        <Field label={t("teacher")}>
          <Select value={teacher} onChange={setTeacher} choices={named(teachers)} />
        </Field>
        <Field label={t("lessonDays")}>
          <NumberInput data-autofocus min={1} value={days} onChange={setDays} />
        </Field>
      </div>
      {pupils.length > 0 && (
        <p class="muted">
          {t("soFar", { counts: pupils.map(({ name, lessons }) => `${name} ${lessons}`).join(", ") })}
        </p>
      )}
    </Dialog>
  );
}
