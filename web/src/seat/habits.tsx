import { useTable } from "../api/table";
import type { CreatureView } from "../api/types";
import { Segments } from "../ui/fields";
import { t } from "./words";

interface Props {
  hero: CreatureView;
  /** All whom the choice is for. */
  band: CreatureView[];
}

export function Dice({ hero, band }: Props) {
  const table = useTable();
  return (
    <section class="habit">
      <h2 class="eyebrow">{t("dice")}</h2>
      <Segments
        label={t("dice")}
        value={hero.dice}
        choices={(["hand", "program"] as const).map((dice) => [dice, t(dice)])}
        onChange={(dice) => band.map(({ id }) => table.send({ set: { target: id, dice } }))}
      />
    </section>
  );
}

export function Reactions({ hero, band }: Props) {
  const table = useTable();
  return (
    <section class="habit">
      <h2 class="eyebrow">{t("reactions")}</h2>
      <Segments
        label={t("reactions")}
        value={hero.reactions}
        choices={(["always", "ask", "never"] as const).map((policy) => [policy, t(policy)])}
        onChange={(reactions) => band.map(({ id }) => table.send({ set: { target: id, reactions } }))}
      />
      <p class="hint">{t("reactionsHint")}</p>
    </section>
  );
}
