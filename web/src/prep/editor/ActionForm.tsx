import { useLayoutEffect, useRef } from "preact/hooks";
import type { Api } from "../../api/types";
import { dictionary, nameOf } from "../../core/language";
import { type Choices, choicesOf, Field, Group, NumberInput, Select } from "../../ui/fields";
import { common } from "../../words/common";
import { abilityName, conditionName, damageName, injuryName, restName } from "../../words/terms";
import { type Action, withKey } from "../sheets";
import { type Editing, formOf, optional, Rows } from "./form";

const t = dictionary({
  name: ["Name", "Название"],
  name_ru: ["In Russian", "По-русски"],
  kind: ["Kind", "Вид"],
  melee: ["melee", "рукопашная"],
  ranged: ["ranged", "дальнобойная"],
  spell: ["spell", "заклинание"],
  other: ["other", "другое"],
  cost: ["Takes", "Требует"],
  action: ["an action", "действие"],
  bonus: ["a bonus action", "бонусное действие"],
  reaction: ["a reaction", "реакцию"],
  legendary: ["a legendary action", "легендарное действие"],
  lair: ["a lair action", "действие логова"],
  free: ["nothing", "ничего"],
  rider: ["a hit", "попадание"],
  roll: ["Roll", "Бросок"],
  attack: ["attack", "атака"],
  save: ["Save", "Спасбросок"],
  saveOf: ["{ability} save", "спасбросок {ability}"],
  to_hit: ["To hit", "Попадание"],
  count: ["Attacks", "Атак"],
  damage: ["Damage", "Урон"],
  type: ["Type", "Тип"],
  half: ["Half on a save or a miss", "Половина при успехе или промахе"],
  halfOnSave: ["Half on a save", "Половина при успехе"],
  heal: ["Heals", "Лечит"],
  temp_hp: ["Temporary HP", "Врем. хиты"],
  reach: ["Reach, ft", "Досяг., фт"],
  range: ["Range, ft", "Дистанция, фт"],
  long: ["Long range", "Предельная"],
  area: ["Area, ft", "Область, фт"],
  max_targets: ["Targets", "Целей"],
  slot: ["Slot level", "Ур. ячейки"],
  uses: ["Uses", "Применений"],
  per: ["Back after", "Возвращает"],
  turn: ["a turn", "ход"],
  never: ["never", "никогда"],
  recharge: ["Recharge from", "Перезарядка от"],
  legendary_cost: ["Legendary cost", "Легенд. цена"],
  two_handed: ["Two-handed", "Двуручное"],
  firearm: ["Firearm", "Огнестрельное"],
  magical: ["Magical", "Магическое"],
  concentration: ["Concentration", "Концентрация"],
  self_only: ["Only on itself", "Только на себя"],
  manual: ["The GM applies the text", "Текст применяет мастер"],
  extra: ["More damage", "Дополнительный урон"],
  on_hit: ["On a hit", "При попадании"],
  effects: ["Conditions and effects", "Состояния и эффекты"],
  effect: ["Condition", "Состояние"],
  rounds: ["Rounds", "Раундов"],
  ends: ["Save ends it", "Спас снимает"],
  traumatic: ["Traumatic damage", "Травмирующий урон"],
  injury: ["Injury", "Травма"],
  cells: ["Hit cells", "Ячеек хитов"],
  multiattack: ["Multiattack: how many of each", "Мультиатака: сколько раз каждое действие"],
  text: ["Text", "Текст"],
});

const USUAL_DC = 10;
const WOUNDS = ["bleeding", "leg", "arm", "head", "body"] as const;

function named(...keys: ("melee" | "ranged" | "spell" | "other" | NonNullable<Action["cost"]>)[]): Choices<string> {
  return keys.map((key) => [key, t(key)]);
}

export function ActionForm({ others, ...editing }: Editing<Action> & { others: Record<string, Action> }) {
  const { value: action, onChange } = editing;
  const form = formOf(editing);
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => ref.current?.parentElement?.scrollIntoView({ block: "nearest" }), []);
  const attacks = action.to_hit !== undefined;
  const [normal, long] = action.range ?? [null, null];
  const parts = formOf({ value: action.multiattack ?? {}, onChange: form.set("multiattack") });

  // An action has an attack roll or a save, never both.
  function chooseRoll(roll: Action["save"] | "attack") {
    const bare = withKey(withKey(action, "to_hit", null), "save", null);
    onChange(roll === "attack" ? { ...bare, to_hit: 0 } : withKey(bare, "save", roll));
  }
  const saves = abilityName.keys.map((key) => [key, t("saveOf", { ability: abilityName(key) })] as const);

  return (
    <div ref={ref} class="editor-action">
      <div class="fields editor-names">
        {form.text("name", t("name"))}
        {form.text("name_ru", t("name_ru"))}
        {form.select("kind", t("kind"), named("melee", "ranged", "spell", "other"))}
        {form.select("cost", t("cost"), named("action", "bonus", "reaction", "legendary", "free", "rider"))}
      </div>
      <div class="fields">
        <Field label={t("roll")}>
          <Select<Action["save"] | "attack">
            value={attacks ? "attack" : (action.save ?? null)}
            choices={[[null, "—"], ["attack", t("attack")], ...saves]}
            onChange={chooseRoll}
          />
        </Field>
        {attacks && (
          <Field label={t("to_hit")}>
            <NumberInput
              required
              value={action.to_hit ?? null}
              onChange={(to_hit) => onChange({ ...action, to_hit })}
            />
          </Field>
        )}
        {action.save && form.number("dc", common("dc"), USUAL_DC)}
        {(attacks || action.unerring) && form.number("count", t("count"), 1)}
        {form.dice("damage", t("damage"))}
        {form.select("type", t("type"), optional(damageName))}
        {!attacks && !action.save && [form.dice("heal", t("heal")), form.dice("temp_hp", t("temp_hp"))]}
      </div>
      <div class="fields">
        {form.number("reach", t("reach"))}
        <Field label={t("range")}>
          <NumberInput
            value={normal}
            onChange={(feet) =>
              form.set("range")(feet === null ? null : [feet, long === normal ? feet : Math.max(feet, long ?? 0)])
            }
          />
        </Field>
        {normal !== null && (
          <Field label={t("long")}>
            <NumberInput
              value={long || null}
              onChange={(feet) => form.set("range")([normal, feet ?? 0])}
              min={normal}
              required
            />
          </Field>
        )}
        {!attacks && [form.number("area", t("area")), form.number("max_targets", t("max_targets"))]}
        {form.number("slot", t("slot"))}
        {form.number("uses", t("uses"))}
        {action.uses !== undefined &&
          form.select("per", t("per"), [
            ["long", restName("long")],
            ["short", restName("short")],
            ["turn", t("turn")],
            ["never", t("never")],
          ])}
        {form.number("recharge", t("recharge"))}
        {action.cost === "legendary" && form.number("legendary_cost", t("legendary_cost"), 1)}
      </div>
      <div class="editor-checks">
        {(attacks || action.save) && form.check("half", t("half"))}
        {attacks && (["two_handed", "firearm", "magical"] as const).map((key) => form.check(key, t(key)))}
        {!attacks && form.check("self_only", t("self_only"))}
        {(["concentration", "manual"] as const).map((key) => form.check(key, t(key)))}
      </div>
      <div class="editor-riders">
        <Rows<Api["Extra"]>
          label={t("extra")}
          adding={t("extra")}
          blank={{ damage: "1d6" }}
          value={action.extra ?? []}
          onChange={form.set("extra")}
          row={(extra) => [
            formOf(extra).dice("damage", t("damage")),
            formOf(extra).select("type", t("type"), optional(damageName)),
          ]}
        />
        {attacks && (
          <Rows<Api["OnHit"]>
            label={t("on_hit")}
            adding={t("on_hit")}
            blank={{ save: "con" }}
            value={action.on_hit ?? []}
            onChange={form.set("on_hit")}
            row={onHitRow}
          />
        )}
        <Effects value={action.effects ?? []} onChange={form.set("effects")} />
        {(attacks || action.save) && (
          <Rows<Api["Traumatic"]>
            label={t("traumatic")}
            adding={t("traumatic")}
            most={1}
            blank={{ injury: "bleeding" }}
            value={action.traumatic ? [action.traumatic] : []}
            onChange={([only]) => form.set("traumatic")(only)}
            row={(wound) => [
              formOf(wound).select(
                "injury",
                t("injury"),
                WOUNDS.map((key) => [key, injuryName(key)]),
              ),
              formOf(wound).number("cells", t("cells"), 1),
              formOf(wound).number("dc", common("dc")),
            ]}
          />
        )}
      </div>
      {(action.multiattack || !(attacks || action.save || action.damage || action.heal || action.slot)) && (
        <Group label={t("multiattack")}>
          <div class="fields">
            {Object.entries(others)
              .filter(([id, other]) => action.multiattack?.[id] || other.to_hit != null)
              .map(([id, other]) => parts.text(id, nameOf(other, id), { size: 4 }))}
          </div>
        </Group>
      )}
      {form.prose("text", t("text"))}
    </div>
  );
}

function onHitRow(editing: Editing<Api["OnHit"]>) {
  const form = formOf(editing);
  return (
    <>
      {form.select("save", t("save"), optional(abilityName))}
      {editing.value.save && form.number("dc", common("dc"), USUAL_DC)}
      {form.dice("damage", t("damage"))}
      {form.select("type", t("type"), optional(damageName))}
      {editing.value.save && form.check("half", t("halfOnSave"))}
      <Effects value={editing.value.effects ?? []} onChange={form.set("effects")} />
    </>
  );
}

function Effects(editing: Editing<Api["Effect"][]>) {
  function row(effect: Editing<Api["Effect"]>) {
    const form = formOf(effect);
    return [
      form.select("condition", t("effect"), [[null, nameOf(effect.value, "—")], ...choicesOf(conditionName)]),
      form.number("rounds", t("rounds")),
      form.select("save", t("ends"), optional(abilityName)),
      form.number("dc", common("dc")),
    ];
  }
  return <Rows label={t("effects")} adding={t("effect")} blank={{ condition: "prone" }} row={row} {...editing} />;
}
