import type { CreatureView } from "../api/types";
import { toggled } from "../core/lists";
import { Button } from "../ui/Button";

interface Props {
  creatures: CreatureView[];
  chosen: string[];
  onChange: (chosen: string[]) => void;
}

/** Any number out of some creatures. */
export function Names({ creatures, chosen, onChange }: Props) {
  return (
    <div class="names">
      {creatures.map(({ id, name }) => (
        <Button key={id} pressed={chosen.includes(id)} onClick={() => onChange(toggled(chosen, id))}>
          {name}
        </Button>
      ))}
    </div>
  );
}
