import type { ComponentChildren } from "preact";
import type { Sheet } from "../../api/types";
import { dictionary, signed } from "../../core/language";
import { Button } from "../../ui/Button";
import { Checkbox, Field, Group, NumberInput, Segments, TextInput } from "../../ui/fields";
import { common } from "../../words/common";
import { dieName, HIT_DICE } from "../../words/dice";
import { sideName } from "../../words/sides";
import { abilityName, conditionName, damageName, restName, skillName } from "../../words/terms";
import { MakeIt } from "../features/MakeIt";
import { ActionHead } from "../StatBlock";
import { type Action, field, withKey } from "../sheets";
import { useStatBlock } from "../useAsked";
import type { Candidate } from "./useImport";

const t = dictionary({
  preview: ["What was read", "Что прочитано"],
  read: ["read", "прочитано"],
  derived: ["derived", "вычислено"],
  missing: ["missing", "не найдено"],
  partly: ["runs in part", "действует частично"],
  left: ["the GM's", "решает мастер"],
  flavour: ["flavour", "не влияет на бой"],
  oneTarget: ["(one target)", "(одна цель)"],
  anyTargets: ["(any number of targets)", "(любое число целей)"],
  leftOver: ["Left to the GM: {n}", "Остаётся мастеру: {n}"],
  update: [
    "{name} is at the table already: update the sheet, and keep the wounds",
    "{name} уже за столом: обновить лист, сохранив раны",
  ],
  given: ["yours", "указано вами"],
  ask: [
    "The source does not give a hit die, and hit cells depend on it. Which is it?",
    "В источнике нет кости хитов, а от неё зависят ячейки хитов. Какая она?",
  ],
  warnings: ["Warnings", "Предупреждения"],
  unread: ["Lines that were not understood", "Непонятые строки"],
  rest: ["The rest", "Остальное"],
  noActions: ["No action was found.", "Действий не найдено."],
  edit: ["Edit the whole sheet", "Изменить весь лист"],
  slot: ["level {level} ×{count}", "{level} ур. ×{count}"],
});

const SIGNS = { read: "✓", derived: "≈", missing: "!", given: "✎", partly: "◐", left: "○", flavour: "·" };
const PLAYED = { partly: "partly", flavour: "flavour", gm: "left" } as const;

function Mark({ mark }: { mark: keyof typeof SIGNS }) {
  return (
    <span class={`import-mark mark-${mark}`}>
      <span aria-hidden="true">{SIGNS[mark]}</span> {t(mark)}
    </span>
  );
}

/** The fields that have no box of their own here, in words. An empty text is a field that the sheet lacks. */
function others(sheet: Sheet): [key: Parameters<typeof field>[0], text: string][] {
  const bonuses = <K extends string>(name: (key: K) => string, all = {}) =>
    Object.entries<number>(all).map(([key, bonus]) => `${name(key as K)} ${signed(bonus)}`);
  const defences = ["resist", "immune", "vulnerable", "resist_nonmagical", "immune_nonmagical"] as const;
  const flags = ["magic_resistance", "evasion", "dies_at_zero"] as const;
  const numbers = ["initiative", "critical_on", "legendary_actions", "legendary_resistance"] as const;
  const slots = Object.entries(sheet.slots ?? {}).map(([level, count]) => t("slot", { level, count }));
  const listed: [ReturnType<typeof others>[number][0], (string | undefined)[] | undefined][] = [
    ["race", [sheet.race]],
    ["side", [sheet.side && sideName(sheet.side)]],
    ["saves", bonuses(abilityName, sheet.saves)],
    ["skills", bonuses(skillName, sheet.skills)],
    ...defences.map((key) => [key, sheet[key]?.map((type) => damageName(type))] as (typeof listed)[number]),
    ["condition_immune", sheet.condition_immune?.map((key) => conditionName(key))],
    ...numbers.map((key) => [key, [sheet[key]?.toString()]] as (typeof listed)[number]),
    ...flags.map((key) => [key, [sheet[key] ? common("yes") : ""]] as (typeof listed)[number]),
    ["slots", slots],
    ["slots_per", [sheet.slots_per && restName(sheet.slots_per)]],
  ];
  return listed.map(([key, parts]) => [key, parts?.join(", ") ?? ""]);
}

/** An account states the number of a save's targets only if it is two or more. */
function targets(action?: Action) {
  if (!action?.save || action.cost === "rider" || action.self_only) return "";
  return action.max_targets === 1 ? t("oneTarget") : action.max_targets ? "" : t("anyTargets");
}

interface Props {
  candidate: Candidate;
  /** The hero at the table who has its name. */
  namesake?: string;
  onChange: (changed: Partial<Candidate>) => void;
  onEdit: () => void;
}

export function ImportPreview({ candidate, namesake, onChange, onEdit }: Props) {
  const { sheet, marks, warnings, unread, updates } = candidate;
  const left = candidate.left.filter((each) => each.key in (sheet[each.field] ?? {}));
  const { data: block, error } = useStatBlock(sheet);
  const actions = block?.groups.flatMap((group) => group.actions);
  const traits = block?.traits.filter(({ played }) => played) ?? [];
  const give = (path: string, changed: Sheet) => onChange({ sheet: changed, marks: { ...marks, [path]: "given" } });
  const marked = (path: string, label: string, control: ComponentChildren) => (
    <div key={path} class={`import-value is-${marks[path] ?? "missing"}`} data-field={path}>
      <Field label={label}>{control}</Field>
      <Mark mark={marks[path] ?? "missing"} />
    </div>
  );
  const number = (key: "level" | "ac" | "max_hp" | "speed") =>
    marked(
      key,
      field(key),
      <NumberInput min={0} value={sheet[key] ?? null} onChange={(value) => give(key, withKey(sheet, key, value))} />,
    );
  const dice = [...new Set([...HIT_DICE, sheet.hit_die ?? 0])].filter(Boolean);

  return (
    <section class="prep-pane import-preview" aria-label={t("preview")}>
      {error && <p class="fault prose">{error.message}</p>}
      {namesake && (
        <div class="import-update">
          <Checkbox value={updates} onChange={(on) => onChange({ updates: on })}>
            {t("update", { name: namesake })}
          </Checkbox>
        </div>
      )}
      <div class="import-values">
        {marked(
          "name",
          field("name"),
          <TextInput required value={sheet.name ?? ""} onChange={(name) => give("name", { ...sheet, name })} />,
        )}
        {(["level", "ac", "max_hp", "speed"] as const).map(number)}
        {abilityName.keys.map((key) =>
          marked(
            `abilities.${key}`,
            abilityName(key),
            <NumberInput
              min={1}
              value={sheet.abilities?.[key] ?? null}
              onChange={(score) =>
                give(`abilities.${key}`, { ...sheet, abilities: withKey(sheet.abilities ?? {}, key, score) })
              }
            />,
          ),
        )}
      </div>
      <div class={sheet.hit_die ? "import-die" : "import-die asking"} data-field="hit_die">
        <span class={sheet.hit_die ? "muted" : undefined}>{sheet.hit_die ? field("hit_die") : t("ask")}</span>
        <Segments
          label={field("hit_die")}
          value={sheet.hit_die}
          choices={dice.map((sides) => [sides, dieName(sides)])}
          onChange={(sides) => give("hit_die", { ...sheet, hit_die: sides })}
        />
        <Mark mark={marks.hit_die ?? "missing"} />
        <Button icon="edit" disabled={!sheet.hit_die} onClick={onEdit}>
          {t("edit")}
        </Button>
      </div>
      <Notes label={t("warnings")} lines={warnings} kind="warnings" />
      <Notes label={t("unread")} lines={unread} kind="unread" />
      {left.length > 0 && (
        <details class="import-left" open>
          <summary>
            <b>{t("leftOver", { n: left.length })}</b> {left.map(({ name }) => name).join(", ")}
          </summary>
          <ul class="import-rows">
            {left.map(({ field, key, name, text, partly }) => (
              <li key={`${field}.${key}`}>
                <p class="prose">
                  <b class="stat-name">{name}</b> {text}
                </p>
                <Mark mark={partly ? "partly" : "left"} />
                <MakeIt
                  sheet={sheet}
                  left={{ field, key, name, text, partly }}
                  onChange={(made) => onChange({ sheet: made, left: left.filter((other) => other.key !== key) })}
                />
              </li>
            ))}
          </ul>
        </details>
      )}
      <Group label={field("actions")}>
        {actions?.length === 0 && <p class="hint">{t("noActions")}</p>}
        <ul class="import-rows">
          {actions?.map((action) => (
            <li key={action.id}>
              <p>
                <ActionHead action={{ ...action, manual: false }} inFull />
                <span class="muted">{targets(sheet.actions?.[action.id])}</span>
              </p>
              <Mark mark={marks[`actions.${action.id}`] ?? "given"} />
            </li>
          ))}
        </ul>
      </Group>
      {traits.length > 0 && (
        <Group label={field("traits")}>
          <ul class="import-rows">
            {traits.map(({ id, heading, limits, account, played }) => (
              <li key={id || heading}>
                <p>
                  <b class="stat-name">{heading}</b> {limits && <span class="muted">({limits})</span>} {account}
                </p>
                {played && <Mark mark={played === "runs" ? (marks.powers ?? "read") : PLAYED[played]} />}
              </li>
            ))}
          </ul>
        </Group>
      )}
      <Group label={t("rest")}>
        <ul class="import-rows">
          {others(sheet).map(
            ([key, text]) =>
              text && (
                <li key={key}>
                  <p>
                    <span class="muted">{field(key)}:</span> {text}
                  </p>
                  <Mark mark={marks[key] ?? "given"} />
                </li>
              ),
          )}
        </ul>
      </Group>
    </section>
  );
}

function Notes({ label, lines, kind }: { label: string; lines: string[]; kind: string }) {
  if (lines.length === 0) return null;
  return (
    <Group label={label}>
      <ul class={`import-notes ${kind}`}>
        {lines.map((line, index) => (
          <li key={index}>{line}</li>
        ))}
      </ul>
    </Group>
  );
}
