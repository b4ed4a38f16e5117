import { useState } from "preact/hooks";
import type { Api } from "../../api/types";
import { capital, dictionary } from "../../core/language";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Checkbox, Field, Group, NumberInput, Segments } from "../../ui/fields";
import { common } from "../../words/common";
import { potionName, statusName } from "../../words/terms";
import { useDesk } from "../desk";
import { toolName } from "../tools";
import type { CreatureProps } from "./Dialogs";

const t = dictionary({
  health: ["Health", "Здоровье"],
  status: ["Status", "Состояние"],
  hp: ["HP", "Хиты"],
  temp_hp: ["Temporary HP", "Врем. хиты"],
  exhaustion: ["Exhaustion", "Истощение"],
  successes: ["Successes", "Успехи"],
  failures: ["Failures", "Провалы"],
  death_dc: ["Death save DC", "СЛ от смерти"],
  initiative: ["Initiative", "Инициатива"],
  hit_dice: ["Hit dice", "Кости хитов"],
  kit_uses: ["Healer's kit", "Комплект целителя"],
  lessons: ["Firearm lessons", "Уроки стрельбы"],
  slot: ["Slots, level {level}", "Ячейки {level}-го круга"],
  dice: ["Dice", "Кости"],
  program: ["The program's", "Программа"],
  hand: ["Real", "Живые"],
  reactions: ["Reactions", "Реакции"],
  always: ["Always", "Всегда"],
  ask: ["Ask", "Спрашивать"],
  never: ["Never", "Никогда"],
  hidden: ["Hidden from the players", "Скрыт от игроков"],
  warm_clothes: ["Warm clothes", "Тёплая одежда"],
  sheltered: ["Sheltered", "В укрытии"],
  notes: ["The GM's notes", "Заметки мастера"],
  edit: ["Edit the sheet", "Править лист"],
});

type Changes = Omit<Api["Set"], "target">;
type Counted =
  | "hp"
  | "temp_hp"
  | "exhaustion"
  | "successes"
  | "failures"
  | "death_dc"
  | "initiative"
  | "hit_dice"
  | "kit_uses"
  | "lessons";

/** The GM's override. Only what was touched is sent, so a change from a phone meanwhile is kept. */
export function NumbersDialog({ view, id, creature, onClose }: CreatureProps) {
  const desk = useDesk();
  const [changes, setChanges] = useState<Changes>({});
  const change = (more: Changes) => setChanges({ ...changes, ...more });
  const status = changes.status ?? creature.status;

  const number = (field: Counted) => (
    <Field label={t(field)}>
      <NumberInput
        data-autofocus={field === "hp" || undefined}
        onFocus={(event) => event.currentTarget.select()}
        value={field in changes ? (changes[field] ?? null) : creature[field]}
        onChange={(value) => change({ [field]: value })}
      />
    </Field>
  );
  const stock = (field: "potions" | "slots" | "uses", key: string, label: string, left: number | undefined) => (
    <Field key={key} label={capital(label)}>
      <NumberInput
        min={0}
        value={changes[field]?.[key] ?? left ?? null}
        onChange={(value) => change({ [field]: { ...changes[field], [key]: value ?? 0 } })}
      />
    </Field>
  );
  const flag = (field: "hidden" | "warm_clothes" | "sheltered") => (
    <Checkbox value={changes[field] ?? creature[field]} onChange={(value) => change({ [field]: value })}>
      {t(field)}
    </Checkbox>
  );

  async function save() {
    if (Object.keys(changes).length === 0 || (await desk.table.send({ set: { target: id, ...changes } }))) onClose();
  }

  const footer = (
    <>
      <Button kind="danger" icon="trash" onClick={() => desk.table.send({ remove: { targets: [id] } })}>
        {toolName("remove")}
      </Button>
      <Button icon="edit" onClick={() => desk.open("edit", { id })}>
        {t("edit")}
      </Button>
      <span class="grow" />
      <Button type="submit" kind="primary">
        {common("save")}
      </Button>
    </>
  );
  return (
    <Dialog title={creature.name} class="numbers-dialog" footer={footer} onClose={onClose} onSubmit={save}>
      <Group label={t("health")}>
        <div class="stack">
          <Segments
            label={t("status")}
            value={status}
            choices={statusName.keys.map((key) => [key, capital(statusName(key))] as const)}
            onChange={(chosen) => change({ status: chosen })}
          />
          <div class="fields">
            {number("hp")}
            {number("temp_hp")}
            {number("exhaustion")}
            {status === "dying" && number("successes")}
            {status === "dying" && number("failures")}
            {status === "dying" && view.rules.dying === "rum" && number("death_dc")}
            {creature.initiative !== null && number("initiative")}
          </div>
        </div>
      </Group>
      <Group label={common("supplies")}>
        <div class="fields">
          {number("hit_dice")}
          {number("kit_uses")}
          {potionName.keys.map((kind) => stock("potions", kind, potionName(kind), creature.potions?.[kind]))}
          {Object.entries(creature.slots).map(([level, { left }]) => stock("slots", level, t("slot", { level }), left))}
          {creature.pools.map((pool) => stock("uses", pool.id, pool.name, pool.left))}
          {view.rules.dwarven_firearms && !creature.dwarf && number("lessons")}
        </div>
      </Group>
      <div class="fields">
        <Group label={t("dice")}>
          <Segments
            label={t("dice")}
            value={changes.dice ?? creature.dice}
            choices={(["program", "hand"] as const).map((key) => [key, t(key)] as const)}
            onChange={(dice) => change({ dice })}
          />
        </Group>
        <Group label={t("reactions")}>
          <Segments
            label={t("reactions")}
            value={changes.reactions ?? creature.reactions}
            choices={(["always", "ask", "never"] as const).map((key) => [key, t(key)] as const)}
            onChange={(reactions) => change({ reactions })}
          />
        </Group>
      </div>
      <div class="fields">
        {flag("hidden")}
        {view.rules.weather && flag("warm_clothes")}
        {view.rules.weather && flag("sheltered")}
      </div>
      <Field label={t("notes")}>
        <textarea
          rows={2}
          value={changes.notes ?? creature.notes}
          onInput={(event) => change({ notes: event.currentTarget.value })}
        />
      </Field>
    </Dialog>
  );
}
