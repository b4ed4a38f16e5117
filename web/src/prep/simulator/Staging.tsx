import type { Api, GmView } from "../../api/types";
import { capital, dictionary, language } from "../../core/language";
import { Button } from "../../ui/Button";
import { Field, Group, NumberInput, Segments, Select } from "../../ui/fields";
import { common } from "../../words/common";
import { sideName } from "../../words/sides";
import { TacticsChoice } from "./TacticsChoice";

const t = dictionary({
  start: ["How it starts", "Как начинается бой"],
  near: ["in reach", "вплотную"],
  asPlaced: ["by the board", "по полю"],
  surprised: ["Surprised", "Врасплох"],
  nobody: ["nobody", "никто"],
  asPrepared: ["as prepared", "как задумано"],
  seed: ["Seed of the dice", "Зерно костей"],
  compare: ["Compare with other rules", "Сравнить с другими правилами"],
  add: ["add a rule set…", "добавить набор правил…"],
  remove: ["Remove: {what}", "Убрать: {what}"],
  own: ["This campaign", "Эта кампания"],
  fights: ["Fights", "Сколько боёв"],
});

const FIGHTS = [1000, 10_000, 100_000];
const MOST_RULE_SETS = 6;

type Asked = Api["Simulation"];
type Rules = NonNullable<Asked["rules"]>[number];

export const USUAL: Asked = { fights: FIGHTS[0], rules: [null], range: true, seed: 1 };

/** The presets, and then the campaign's own rules with any one setting changed. */
export function ruleSets(view: GmView, book?: Api["RuleBook"]): [rules: Rules, label: string][] {
  const unchanged = book?.settings.every(({ changed }) => !changed);
  const presets = book?.presets.filter(({ id }) => !(unchanged && id === book.preset)) ?? [];
  const variants = (book?.settings ?? [])
    .filter(({ active }) => active)
    .flatMap(({ key, name, value, choices }) =>
      choices
        .filter((choice) => choice.value !== value)
        .map((choice): [Rules, string] => {
          const rules = { ...view.rules, [key]: choice.value };
          const told = typeof choice.value === "string" ? choice.text : common(choice.value ? "yes" : "no");
          return [{ ...rules, injuries: rules.injuries && rules.health === "cells" }, `${name}: ${told}`];
        }),
    );
  return [[null, t("own")], ...presets.map(({ id, title }): [Rules, string] => [id, title]), ...variants];
}

export function labelOf(rules: Rules, known: [Rules, string][]): string {
  return known.find(([each]) => JSON.stringify(each) === JSON.stringify(rules))?.[1] ?? "";
}

interface Props {
  view: GmView;
  sides: string[];
  onBoard: boolean;
  /** The encounter, or the fight at the table, has a surprise of its own. */
  prepared: boolean;
  tactics: Api["TacticView"][];
  known: [Rules, string][];
  asked: Asked;
  onChange: (asked: Asked) => void;
}

export function Staging({ view, sides, onBoard, prepared, tactics, known, asked, onChange }: Props) {
  const change = (part: Asked) => onChange({ ...asked, ...part });
  const weather = asked.weather ?? { rain: view.rain, frost: view.frost };
  const compared = asked.rules ?? [];
  const labels = compared.map((rules) => labelOf(rules, known));
  return (
    <div class="prep-form sim-staging">
      {sides.map((side) => (
        <TacticsChoice
          key={side}
          {...{ side, tactics }}
          chosen={asked.tactics?.[side]}
          onChange={(chosen) => change({ tactics: { ...asked.tactics, [side]: chosen } })}
        />
      ))}
      <Group label={t("start")}>
        <div class="fields">
          <Field label={common("distance")}>
            <NumberInput
              min={0}
              step={5}
              placeholder={t(onBoard ? "asPlaced" : "near")}
              value={asked.distance ?? null}
              onChange={(distance) => change({ distance })}
            />
          </Field>
          <Field label={t("surprised")}>
            <Select<string | null | undefined>
              value={asked.surprised || !prepared ? (asked.surprised?.[0] ?? null) : undefined}
              choices={[
                ...(prepared ? [[undefined, t("asPrepared")] as const] : []),
                [null, t("nobody")],
                ...sides.map((side) => [side, sideName(side)] as const),
              ]}
              onChange={(side) => change({ surprised: side === undefined ? side : side === null ? [] : [side] })}
            />
          </Field>
          {view.rules.weather && (
            <div class="row">
              {(["rain", "frost"] as const).map((key) => (
                <Button
                  key={key}
                  icon={key}
                  pressed={weather[key]}
                  onClick={() => change({ weather: { ...weather, [key]: !weather[key] } })}
                >
                  {capital(common(key))}
                </Button>
              ))}
            </div>
          )}
        </div>
      </Group>
      <Group label={t("compare")}>
        <div class="row">
          {compared.slice(1).map((rules, index) => (
            <Button
              key={labels[index + 1]}
              aria-label={t("remove", { what: labels[index + 1] ?? "" })}
              onClick={() => change({ rules: compared.filter((other) => other !== rules) })}
            >
              <span class="clipped">{labels[index + 1]}</span> ×
            </Button>
          ))}
          {compared.length < MOST_RULE_SETS && (
            <Select<Rules>
              key={compared.length}
              label={t("compare")}
              value={null}
              choices={[[null, t("add")], ...known.filter(([, label]) => !labels.includes(label))]}
              onChange={(rules) => rules && change({ rules: [...compared, rules] })}
            />
          )}
        </div>
      </Group>
      <Group label={t("fights")}>
        <Segments
          label={t("fights")}
          value={asked.fights}
          choices={FIGHTS.map((fights) => [fights, fights.toLocaleString(language.value)])}
          onChange={(fights) => change({ fights })}
        />
      </Group>
      <Field label={t("seed")}>
        <NumberInput
          placeholder="0"
          value={asked.seed ?? null}
          onChange={(seed) => change({ seed: seed ?? undefined })}
        />
      </Field>
    </div>
  );
}
