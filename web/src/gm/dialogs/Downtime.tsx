import { useState } from "preact/hooks";
import type { Command, GmCreature } from "../../api/types";
import { capital, dictionary } from "../../core/language";
import { DAY, HOUR, MINUTE } from "../../table/Moment";
import { everyone } from "../../table/roster";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Field, Group, NumberInput, Select } from "../../ui/fields";
import { common } from "../../words/common";
import { useDesk } from "../desk";
import { toolName } from "../tools";
import type { TableProps } from "./Dialogs";
import { Names } from "./Names";

const t = dictionary({
  endsFight: ["This ends the fight.", "Это закончит бой."],
  count: ["How long", "Сколько"],
  unit: ["Unit", "Единица"],
  minutes: ["minutes", "минут"],
  hours: ["hours", "часов"],
  days: ["days", "дней"],
  wait: ["Wait", "Ждать"],
  warm_clothes: ["In warm clothes", "В тёплой одежде"],
  sheltered: ["Sheltered", "В укрытии"],
  lessons: ["Firearm lessons", "Уроки стрельбы"],
  student: ["Student", "Ученик"],
  teacher: ["Teacher", "Учитель"],
  lessonDays: ["Days", "Дней"],
  soFar: ["Days in a row so far: {n}.", "Дней подряд на сегодня: {n}."],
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
      {view.fighting && <p class="hint">{t("endsFight")}</p>}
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
  const [student, setStudent] = useState(students[0]?.id);
  const [teacher, setTeacher] = useState(teachers[0]?.id);
  const [days, setDays] = useState<number | null>(1);
  const named = (creatures: GmCreature[]) => creatures.map(({ id, name }) => [id, name] as const);

  if (student === undefined || teacher === undefined) {
    return (
      <Dialog title={t("lessons")} size="small" onClose={onClose}>
        <p>{t(teacher === undefined ? "noTeacher" : "noStudent")}</p>
      </Dialog>
    );
  }
  const lessons: Command = { train: { student, teacher, days: days ?? 1 } };
  const footer = (
    <Button type="submit" kind="primary">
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
      <div class="fields">
        <Field label={t("student")}>
          <Select value={student} onChange={setStudent} choices={named(students)} />
        </Field>
        <Field label={t("teacher")}>
          <Select value={teacher} onChange={setTeacher} choices={named(teachers)} />
        </Field>
        <Field label={t("lessonDays")}>
          <NumberInput data-autofocus min={1} value={days} onChange={setDays} />
        </Field>
      </div>
      <p class="muted">{t("soFar", { n: view.creatures[student]?.lessons ?? 0 })}</p>
    </Dialog>
  );
}
