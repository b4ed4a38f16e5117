import type { Api } from "../../api/types";
import { DAY } from "../../table/Moment";
import { Button } from "../../ui/Button";
import { Group, Select } from "../../ui/fields";
import { Icon } from "../../ui/Icon";
import { ICONS, kindOf, type Stage, stageName, t } from "./words";

const MOST_STAGES = 50;

interface Props {
  stages: Stage[];
  encounters: Api["Encounter"][];
  /** Under hit cells, where it gives hit dice back. */
  hasIdleDay: boolean;
  onChange: (stages: Stage[]) => void;
  onPrepare: () => void;
}

export function Stages({ stages, encounters, hasIdleDay, onChange, onPrepare }: Props) {
  const ready = encounters.filter(({ creatures }) => Object.keys(creatures).length > 0);
  const fights = ready.map(({ id, name }) => [id, name] as const);
  const halts: Stage[] = [{ rest: "short" }, { rest: "long" }, ...(hasIdleDay ? [{ wait: DAY }] : [])];
  const splice = (at: number, count: number, ...put: Stage[]) =>
    onChange([...stages.slice(0, at), ...put, ...stages.slice(at + count)]);
  return (
    <Group label={t("stages")}>
      <ol class="day-stages" data-repeats>
        {stages.map((stage, at) => {
          const [name, before] = [stageName(stage, encounters), stages[at - 1]];
          const known = fights.some(([id]) => id === stage.encounter);
          return (
            <li key={at}>
              <Icon name={ICONS[kindOf(stage)]} />
              {stage.encounter ? (
                <Select
                  label={t("stage", { n: at + 1 })}
                  value={stage.encounter}
                  choices={known ? fights : [[stage.encounter, name], ...fights]}
                  onChange={(encounter) => splice(at, 1, { encounter })}
                />
              ) : (
                <span class="clipped">{name}</span>
              )}
              <Button
                kind="quiet"
                class="day-earlier"
                icon="arrow"
                label={t("earlier", { name })}
                disabled={!before}
                onClick={() => before && splice(at - 1, 2, stage, before)}
              />
              <Button kind="quiet" icon="close" label={t("remove", { name })} onClick={() => splice(at, 1)} />
            </li>
          );
        })}
      </ol>
      {stages.length < MOST_STAGES && (
        <div class="row">
          {fights.length > 0 ? (
            <Select<number | null>
              key={stages.length}
              label={t("addFight")}
              value={null}
              choices={[[null, t("addFight")], ...fights]}
              onChange={(encounter) => encounter && onChange([...stages, { encounter }])}
            />
          ) : (
            <Button icon="sword" onClick={onPrepare}>
              {t("prepare")}
            </Button>
          )}
          {halts.map((halt) => (
            <Button key={kindOf(halt)} icon="plus" onClick={() => onChange([...stages, halt])}>
              {stageName(halt, [])}
            </Button>
          ))}
        </div>
      )}
    </Group>
  );
}
