import { useState } from "preact/hooks";
import { toggled } from "../../core/lists";
import { Button } from "../../ui/Button";
import { t } from "./words";

interface Props {
  foes: { id: string; name: string }[];
  /** Those who are at hand. The rest are folded away. */
  likely: string[];
  chosen: string[];
  onChange: (chosen: string[]) => void;
}

export function Provoked({ foes, likely, chosen, onChange }: Props) {
  const [inSight] = useState([...likely, ...chosen]);
  const [unfolded, setUnfolded] = useState(false);
  const shown = foes.filter(({ id }) => unfolded || inSight.includes(id) || chosen.includes(id));
  if (foes.length === 0) return null;
  return (
    <fieldset class="row picker-provokes" aria-label={t("provokes")}>
      <span class="hint">
        {t("provokes")}
        {shown.length === 0 && `: ${t("nobody")}`}
      </span>
      {shown.map(({ id, name }) => (
        <Button key={id} pressed={chosen.includes(id)} onClick={() => onChange(toggled(chosen, id))}>
          {name}
        </Button>
      ))}
      {shown.length < foes.length && (
        <Button kind="quiet" onClick={() => setUnfolded(true)}>
          {t("others")}
        </Button>
      )}
    </fieldset>
  );
}
