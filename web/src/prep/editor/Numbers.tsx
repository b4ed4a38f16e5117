import { DEFAULTS, USUAL_SCORES } from "../../api/defaults";
import type { Api, GmView, Sheet } from "../../api/types";
import { capital, dictionary, glossary, signed } from "../../core/language";
import { Checkbox, choicesOf, Figure, Group } from "../../ui/fields";
import { common } from "../../words/common";
import { dieName, HIT_DICE } from "../../words/dice";
import { abilityName, conditionName, damageName, potionName, restName, skillName } from "../../words/terms";
import { SideField } from "../SideField";
import { field, withKey } from "../sheets";
import { type Editing, formOf } from "./form";
import { Names } from "./Names";

const t = dictionary({
  abilities: ["Abilities and saves", "Характеристики и спасброски"],
  save: ["{ability} save", "Спас {ability}"],
  skills: [
    "Skills: the whole bonus, where it is not the ability's",
    "Навыки: полный бонус, если он не равен модификатору",
  ],
  damage: ["Damage and conditions", "Урон и состояния"],
  special: ["Special", "Особое"],
  circumstances: ["Circumstances", "Обстоятельства"],
  level: ["level {n}", "{n} ур."],
  stock: [
    "This is its full stock. What it has spent is counted at the table.",
    "Это полный запас. Что уже потрачено, учитывается за столом.",
  ],
  counted: ["Count its potions", "Вести счёт зелий"],
  start: ["When it joins the table", "При появлении за столом"],
  hp: ["HP", "Хиты"],
  full: ["all", "все"],
  temporary: ["Temporary HP", "Временные хиты"],
  hitDice: ["Hit dice left", "Осталось костей хитов"],
  exhaustion: ["Exhaustion", "Истощение"],
  size: ["Size", "Размер"],
  type: ["Creature type", "Вид существа"],
  challenge: ["Challenge", "Опасность"],
  flies: ["Flies", "Летает"],
});

const sizeName = glossary<NonNullable<Sheet["size"]>>({
  tiny: ["tiny", "крошечный"],
  small: ["small", "маленький"],
  medium: ["medium", "средний"],
  large: ["large", "большой"],
  huge: ["huge", "огромный"],
  gargantuan: ["gargantuan", "громадный"],
});

const typeName = glossary<NonNullable<Sheet["type"]>>({
  humanoid: ["humanoid", "гуманоид"],
  aberration: ["aberration", "аберрация"],
  beast: ["beast", "зверь"],
  celestial: ["celestial", "небожитель"],
  construct: ["construct", "конструкт"],
  dragon: ["dragon", "дракон"],
  elemental: ["elemental", "элементаль"],
  fey: ["fey", "фея"],
  fiend: ["fiend", "исчадие"],
  giant: ["giant", "великан"],
  monstrosity: ["monstrosity", "монстр"],
  ooze: ["ooze", "слизь"],
  plant: ["plant", "растение"],
  undead: ["undead", "нежить"],
});

const SLOT_LEVELS = ["1", "2", "3", "4", "5", "6", "7", "8", "9"];

/** A form for a mapping within the sheet. */
function inner(editing: Editing<Sheet>, key: "abilities" | "saves" | "skills" | "slots" | "potions") {
  const value: Record<string, number | undefined> = editing.value[key] ?? {};
  return { value, onChange: (changed: object) => editing.onChange({ ...editing.value, [key]: changed }) };
}

export function Numbers({ view, block, ...editing }: Editing<Sheet> & { view: GmView; block?: Api["StatBlock"] }) {
  const { value: sheet, onChange } = editing;
  const form = formOf(editing);
  const skills = inner(editing, "skills");
  const modifier = (key: string) => signed(block?.abilities.find(({ ability }) => ability === key)?.modifier ?? 0);
  const dice = [...new Set([...HIT_DICE, sheet.hit_die ?? DEFAULTS.hit_die])];
  return (
    <>
      <div class="fields editor-names">
        <Names {...editing} label={field("name")} />
        {form.text("race", field("race"), { size: 9 })}
        <SideField view={view} value={sheet.side ?? ""} onChange={(side) => onChange({ ...sheet, side })} />
      </div>
      <div class="fields">
        {form.select("size", t("size"), choicesOf(sizeName))}
        {form.select("type", t("type"), choicesOf(typeName))}
        {form.text("challenge", t("challenge"), { size: 5 })}
        {form.check("flies", t("flies"))}
      </div>
      <div class="editor-grid seven">
        {form.number("level", field("level"), DEFAULTS.level)}
        {form.select(
          "hit_die",
          field("hit_die"),
          dice.map((sides) => [sides, dieName(sides)]),
        )}
        {(["cells", "max_hp", "ac", "speed"] as const).map((key) => form.number(key, field(key), DEFAULTS[key]))}
        {form.number("initiative", field("initiative"), modifier("dex"))}
      </div>
      <Group label={t("abilities")}>
        <div class="editor-grid">
          {abilityName.keys.map((key) =>
            formOf(inner(editing, "abilities")).number(key, abilityName(key), USUAL_SCORES[key]),
          )}
          {abilityName.keys.map((key) =>
            formOf(inner(editing, "saves")).number(key, t("save", { ability: abilityName(key) }), modifier(key)),
          )}
        </div>
      </Group>
      <Group label={t("skills")}>
        <div class="editor-skills">
          {[...skillName.keys]
            .sort((one, other) => skillName(one).localeCompare(skillName(other)))
            .map((key) => (
              // biome-ignore lint/a11y/noLabelWithoutControl: Figure is one.
              <label key={key}>
                <Figure
                  value={skills.value[key]}
                  onChange={(bonus) => skills.onChange(withKey(skills.value, key, bonus))}
                />
                <span class="clipped">{skillName(key)}</span>
              </label>
            ))}
        </div>
      </Group>
    </>
  );
}

export function Defences(editing: Editing<Sheet>) {
  const form = formOf(editing);
  const defences = ["resist", "immune", "vulnerable", "resist_nonmagical", "immune_nonmagical"] as const;
  return (
    <>
      <Group label={t("damage")}>
        {defences.map((key) => form.tags(key, field(key), damageName))}
        {form.tags("condition_immune", field("condition_immune"), conditionName)}
      </Group>
      <Group label={t("special")}>
        <div class="fields">
          {form.number("legendary_actions", field("legendary_actions"), 0)}
          {form.number("legendary_resistance", field("legendary_resistance"), 0)}
          {form.number("critical_on", field("critical_on"), 20)}
        </div>
        <div class="editor-checks">
          {(["magic_resistance", "evasion", "dies_at_zero"] as const).map((key) => form.check(key, field(key)))}
        </div>
      </Group>
      <Group label={t("circumstances")}>
        <div class="editor-checks">
          {(["warm_clothes", "sheltered", "raised_by_dwarves", "hidden"] as const).map((key) =>
            form.check(key, field(key)),
          )}
        </div>
      </Group>
    </>
  );
}

export function Supplies({ seated, ...editing }: Editing<Sheet> & { seated?: boolean }) {
  const form = formOf(editing);
  const counted = Boolean(editing.value.potions);
  return (
    <>
      <p class="muted">{t("stock")}</p>
      <Group label={field("slots")}>
        <div class="stack">
          <div class="editor-grid nine">
            {SLOT_LEVELS.map((n) => formOf(inner(editing, "slots")).number(n, t("level", { n })))}
          </div>
          <div class="fields">
            {form.select(
              "slots_per",
              field("slots_per"),
              (["long", "short"] as const).map((key) => [key, restName(key)]),
            )}
          </div>
        </div>
      </Group>
      <Group label={common("healing")}>
        <Checkbox value={counted} onChange={(on) => form.set("potions")(on ? {} : null)}>
          {t("counted")}
        </Checkbox>
        <div class="fields">
          {counted &&
            potionName.keys.map((key) => formOf(inner(editing, "potions")).number(key, capital(potionName(key)), 0))}
          {form.number("kit_uses", field("kit_uses"), 0)}
        </div>
      </Group>
      {!seated && (
        <Group label={t("start")}>
          <div class="fields">
            {form.number("hp", t("hp"), t("full"))}
            {form.number("temp_hp", t("temporary"), 0)}
            {form.number("hit_dice", t("hitDice"), t("full"))}
            {form.number("exhaustion", t("exhaustion"), 0)}
          </div>
        </Group>
      )}
    </>
  );
}
