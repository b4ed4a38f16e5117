import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Api, Sheet } from "../../api/types";
import { dictionary, glossary, nameOf } from "../../core/language";
import { Checkbox, type Choices, choicesOf, Field, Select, TextInput } from "../../ui/fields";
import { common } from "../../words/common";
import { abilityName, damageName, injuryName, restName } from "../../words/terms";
import { PartEditor } from "../nodes/PartEditor";
import { type Action, withKey } from "../sheets";
import { type Editing, formOf, optional } from "./form";
import { asKind, foreignTo, type Key, KINDS, type Kind, kindOf, writtenKind } from "./kinds";
import { Names } from "./Names";
import { omit, withAction } from "./sheet";

const t = dictionary({
  name: ["Name", "Название"],
  kind: ["Kind", "Вид"],
  melee: ["melee attack", "рукопашная атака"],
  ranged: ["ranged attack", "дальнобойная атака"],
  save: ["forces a save", "со спасброском"],
  heal: ["healing", "лечение"],
  multiattack: ["multiattack", "мультиатака"],
  other: ["something else", "другое"],
  cost: ["Takes", "Расход"],
  either: ["an action or a bonus action", "действие или бонусное"],
  spell: ["A spell", "Заклинание"],
  ability: ["Saving throw", "Спасбросок"],
  to_hit: ["To hit", "Попадание"],
  count: ["Attacks", "Атак"],
  damage: ["Damage", "Урон"],
  type: ["Type", "Тип"],
  half: ["Half on a save", "Половина при успехе"],
  heals: ["Heals", "Лечит"],
  temp_hp: ["Temporary HP", "Врем. хиты"],
  reach: ["Reach, ft", "Досяг., фт"],
  range: ["Range, ft", "Дистанция, фт"],
  area: ["Area, ft", "Область, фт"],
  shape: ["Shape", "Форма"],
  max_targets: ["Targets", "Целей"],
  any: ["any", "все"],
  slot: ["Slot level", "Ур. ячейки"],
  slots: ["Such slots", "Таких ячеек"],
  uses: ["Uses", "Применений"],
  per: ["Back after", "Возвращает"],
  never: ["never", "никогда"],
  turn: ["a turn", "ход"],
  recharge: ["Recharge", "Перезарядка"],
  legendary_cost: ["Legendary cost", "Легенд. цена"],
  pool: ["Out of, a round", "Всего за раунд"],
  concentration: ["Concentration", "Концентрация"],
  self_only: ["Only on itself", "Только на себя"],
  manual: ["The GM applies the text", "Текст применяет мастер"],
  injury: ["Injury", "Травма"],
  cells: ["If it takes cells", "Если снято ячеек"],
  injuryDc: ["DC to avoid it", "СЛ против травмы"],
  rest: ["The rest of the action", "Остальное в действии"],
  text: ["Text", "Текст"],
});

export const costName = glossary({
  action: ["an action", "действие"],
  bonus: ["a bonus action", "бонусное действие"],
  reaction: ["a reaction", "реакция"],
  legendary: ["a legendary action", "легендарное действие"],
  lair: ["a lair action", "действие логова"],
  free: ["no action", "без действия"],
  rider: ["a part of a hit", "часть попадания"],
});

const shapeName = glossary<NonNullable<Action["shape"]>>({
  sphere: ["sphere", "сфера"],
  cone: ["cone", "конус"],
  line: ["line", "линия"],
  cube: ["cube", "куб"],
  front: ["cube in front", "куб перед собой"],
  around: ["around itself", "вокруг себя"],
  wall: ["wall", "стена"],
});

const USUAL_DC = 10;
const WOUNDS = ["bleeding", "leg", "arm", "head", "body", "burns"] as const;
const SLOTS: Choices<number | null> = [[null, "—"], ...[1, 2, 3, 4, 5, 6, 7, 8, 9].map((n) => [n, `${n}`] as const)];

/** The fields that have boxes of their own, row by row. Any other that is set shows in the sentence below them. */
const ROWS: Record<Kind, Key[][]> = {
  melee: [["to_hit", "count", "damage", "type", "reach"]],
  ranged: [["to_hit", "count", "damage", "type", "range"]],
  save: [
    ["save", "dc", "damage", "type", "half"],
    ["range", "area", "shape", "max_targets"],
  ],
  heal: [["heal", "temp_hp", "range", "max_targets", "self_only"]],
  multiattack: [["multiattack"]],
  other: [["range", "max_targets", "self_only"]],
};

interface Props extends Editing<Sheet> {
  id: string;
  action: Action;
}

export function ActionForm({ id, action, ...whole }: Props) {
  const sheet = whole.value;
  const onChange = (changed: Action) => whole.onChange(withAction(sheet, id, changed));
  const editing = { value: action, onChange };
  const form = formOf(editing);
  // It is kept here, so that the form stays as it is while a box is empty.
  const [kind, setKind] = useState(kindOf(action));
  const earlier = useRef<Partial<Record<Kind, Action>>>({});
  const isSpell = action.kind === "spell";

  function chooseKind(chosen: Kind) {
    earlier.current[kind] = action;
    onChange(asKind(action, kind, chosen, earlier.current[chosen]));
    setKind(chosen);
  }
  function chooseCost(cost: Action["cost"]) {
    const stale = [...(cost === "legendary" ? [] : ["legendary_cost"]), ...(cost === "reaction" ? [] : ["trigger"])];
    onChange(withKey(omit(action, stale), "cost", cost));
  }
  function makeSpell(on: boolean) {
    const stale = on ? [] : ["slot", "slotless", "spell_level", "upcast"];
    onChange({ ...omit(action, stale), kind: writtenKind(kind, on) });
  }

  const periods: Choices<string> = [
    ["long", restName("long")],
    ["short", restName("short")],
    ["turn", t("turn")],
    ["never", t("never")],
  ];
  const boxes: Partial<Record<Key, ComponentChildren>> = {
    to_hit: form.number("to_hit", t("to_hit"), 0),
    count: form.number("count", t("count"), 1),
    damage: form.dice("damage", t("damage")),
    type: form.select("type", t("type"), optional(damageName)),
    save: form.select("save", t("ability"), choicesOf(abilityName)),
    dc: form.number("dc", common("dc"), USUAL_DC),
    half: form.check("half", t("half")),
    heal: form.dice("heal", t("heals")),
    temp_hp: form.dice("temp_hp", t("temp_hp")),
    reach: form.number("reach", t("reach")),
    range: <Range key="range" value={action.range} onChange={form.set("range")} />,
    area: form.number("area", t("area")),
    shape: form.select("shape", t("shape"), optional(shapeName)),
    max_targets: form.number("max_targets", t("max_targets"), t("any")),
    self_only: form.check("self_only", t("self_only")),
    traumatic: <Trauma key="trauma" value={action.traumatic} onChange={form.set("traumatic")} />,
    multiattack: (
      <Parts key="parts" {...editing} others={omit(sheet.actions, [id, ...Object.keys(sheet.powers ?? {})])} />
    ),
    slot: <Slot key="slot" {...whole} id={id} action={action} />,
    recharge: <Recharge key="recharge" value={action.recharge} onChange={form.set("recharge")} />,
    uses: form.number("uses", t("uses")),
    per: form.select("per", t("per"), periods),
    legendary_cost: [
      form.number("legendary_cost", t("legendary_cost"), 1),
      formOf(whole).number("legendary_actions", t("pool"), 0),
    ],
    concentration: form.check("concentration", t("concentration")),
  };
  const limits: (Key | false)[] = [
    action.cost === "legendary" && "legendary_cost",
    isSpell && !action.slotless && "slot",
    "recharge",
    "uses",
    Boolean(action.uses !== undefined || action.per) && "per",
    isSpell && "concentration",
    ["melee", "ranged", "save"].includes(kind) && "traumatic",
  ];
  const rows = [...ROWS[kind], limits.filter((key) => key !== false)];
  const above = ["name", "name_ru", "kind", "cost", "text", "manual", ...rows.flat()];

  return (
    <>
      <div class="fields editor-names">
        <Names {...editing} label={t("name")} />
        <Field label={t("kind")}>
          <Select value={kind} choices={KINDS.map((key) => [key, t(key)])} onChange={chooseKind} />
        </Field>
        <Field label={t("cost")}>
          <Select<Action["cost"]>
            value={action.cost ?? null}
            choices={[...choicesOf(costName), ...(action.cost ? [] : [[null, t("either")] as const])]}
            onChange={chooseCost}
          />
        </Field>
        <Checkbox value={isSpell} onChange={makeSpell}>
          {t("spell")}
        </Checkbox>
      </div>
      {rows.map((row, index) => (
        <div key={`${kind}/${index}`} class="fields">
          {row.map((key) => boxes[key])}
        </div>
      ))}
      <PartEditor
        {...editing}
        key={kind}
        shape="Action"
        label={t("rest")}
        ids={Object.keys({ ...sheet.actions, ...sheet.powers })}
        except={[...above, ...foreignTo(kind).filter((key) => !(key in action))]}
        usual={[
          ...(kind === "heal" || kind === "multiattack" ? [] : ["do"]),
          ...(action.cost === "reaction" ? ["trigger"] : []),
        ]}
      />
      {form.prose("text", t("text"), 2)}
      {form.check("manual", t("manual"))}
    </>
  );
}

/** These two go to the server as they are typed: `80/320`, `5-6`. */
function Range({ value, onChange }: Editing<unknown>) {
  const text = Array.isArray(value) ? [...new Set(value)].join("/") : String(value ?? "");
  return (
    <Field label={t("range")}>
      <TextInput size={8} value={text} onChange={onChange} />
    </Field>
  );
}

function Recharge({ value, onChange }: Editing<unknown>) {
  const text = typeof value === "number" && value < 6 ? `${value}-6` : String(value ?? "");
  return (
    <Field label={t("recharge")}>
      <TextInput class="figure" value={text} onChange={onChange} />
    </Field>
  );
}

function Trauma({ value, onChange }: Editing<Api["Traumatic"] | null | undefined>) {
  const form = value && formOf({ value, onChange });
  return (
    <>
      <Field label={t("injury")}>
        <Select<Api["Traumatic"]["injury"] | null>
          value={value?.injury ?? null}
          choices={[[null, "—"], ...WOUNDS.map((key) => [key, injuryName(key)] as const)]}
          onChange={(injury) => onChange(injury && { ...value, injury })}
        />
      </Field>
      {form?.number("cells", t("cells"), 1)}
      {form?.number("dc", t("injuryDc"))}
    </>
  );
}

function Parts({ value: action, onChange, others }: Editing<Action> & { others: Record<string, Action> }) {
  const parts = action.multiattack ?? {};
  const kind = writtenKind("multiattack", action.kind === "spell");
  const form = formOf({ value: parts, onChange: (multiattack) => onChange({ ...action, kind, multiattack }) });
  const fits = (other: Action) => !other.multiattack && !["reaction", "rider", "lair"].includes(other.cost ?? "");
  return (
    <>
      {Object.entries(others)
        .filter(([id, other]) => parts[id] || fits(other))
        .map(([id, other]) => form.text(id, `${nameOf(other, id)} ×`, { size: 4, placeholder: "0" }))}
    </>
  );
}

/** A level for which the creature has no slot brings one, which goes again if another level is chosen. */
function Slot({ id, action, value: sheet, onChange }: Props) {
  const brought = useRef<string | null>(null);
  function choose(level: number | null) {
    const slots = omit(sheet.slots, brought.current && sheet.slots?.[brought.current] === 1 ? [brought.current] : []);
    const lacks = level && !Object.entries(slots).some(([own, count]) => count && Number(own) >= level);
    brought.current = lacks ? String(level) : null;
    const changed = withAction(sheet, id, withKey(action, "slot", level));
    onChange({ ...changed, slots: { ...slots, ...(lacks && { [level]: 1 }) } });
  }
  const slots = formOf({ value: sheet.slots ?? {}, onChange: (changed) => onChange({ ...sheet, slots: changed }) });
  return (
    <>
      <Field label={t("slot")}>
        <Select value={action.slot ?? null} choices={SLOTS} onChange={choose} />
      </Field>
      {action.slot && slots.number(String(action.slot), t("slots"), 0)}
    </>
  );
}
