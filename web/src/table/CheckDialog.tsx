import { useState } from "preact/hooks";
import { useTable } from "../api/table";
import type { Command, CreatureView, View } from "../api/types";
import { dictionary, language } from "../core/language";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Group, Segments } from "../ui/fields";
import { abilityName, skillName } from "../words/terms";
import { type Sway, SwayChoice } from "./SwayChoice";

const t = dictionary({
  title: ["{name}: a check", "{name}: проверка"],
  manner: ["Manner", "Как"],
  open: ["Openly", "Открыто"],
  plain: ["Concealed", "Скрытно"],
  careful: ["With great care", "Очень осторожно"],
  ability: ["Ability", "Характеристика"],
  skill: ["Skill", "Навык"],
});

interface Props {
  view: View;
  actor: CreatureView;
  anchor?: Element | null;
  onClose: () => void;
}

export function CheckDialog({ view, actor, anchor, onClose }: Props) {
  const table = useTable();
  const [conceal, setConceal] = useState<NonNullable<Command["check"]>["conceal"]>();
  const [sway, setSway] = useState<Sway>({});
  const skills = [...skillName.keys].sort((a, b) => skillName(a).localeCompare(skillName(b), language.value));

  function check(what: Pick<NonNullable<Command["check"]>, "ability" | "skill">) {
    table.send({ check: { actor: actor.id, conceal, ...sway, ...what } });
    onClose();
  }

  return (
    <Dialog title={t("title", { name: actor.name })} anchor={anchor} onClose={onClose}>
      <div class="row">
        {view.rules.open_checks && (
          <Segments
            label={t("manner")}
            value={conceal}
            onChange={setConceal}
            choices={[
              [undefined, t("open")],
              ["plain", t("plain")],
              ["careful", t("careful")],
            ]}
          />
        )}
        {view.role === "gm" && <SwayChoice value={sway} onChange={setSway} />}
      </div>
      <Group label={t("skill")}>
        <div class="choices">
          {skills.map((skill) => (
            <Button key={skill} onClick={() => check({ skill })}>
              {skillName(skill)}
            </Button>
          ))}
        </div>
      </Group>
      <Group label={t("ability")}>
        <div class="row">
          {abilityName.keys.map((ability) => (
            <Button key={ability} class="grow" onClick={() => check({ ability })}>
              {abilityName(ability)}
            </Button>
          ))}
        </div>
      </Group>
    </Dialog>
  );
}
