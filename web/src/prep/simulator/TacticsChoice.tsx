import type { Api } from "../../api/types";
import { capital, dictionary } from "../../core/language";
import { toggled } from "../../core/lists";
import { Button } from "../../ui/Button";
import { Group } from "../../ui/fields";
import { sideName } from "../../words/sides";

const t = dictionary({ tactics: ["Tactics: {side}", "Тактика: {side}"] });

type Tactic = Api["TacticView"]["id"];

interface Props {
  side: string;
  tactics: Api["TacticView"][];
  chosen?: Tactic[];
  onChange: (chosen: Tactic[]) => void;
}

export function TacticsChoice({ side, tactics, chosen = [], onChange }: Props) {
  return (
    <Group label={t("tactics", { side: sideName(side) })}>
      <div class="row">
        {tactics.map(({ id, title, text }) => (
          <Button
            key={id}
            label={text}
            pressed={id === "default" ? chosen.length === 0 : chosen.includes(id)}
            onClick={() => onChange(id === "default" ? [] : toggled(chosen, id))}
          >
            {capital(title)}
          </Button>
        ))}
      </div>
    </Group>
  );
}
