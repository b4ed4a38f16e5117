import type { ComponentChildren } from "preact";
import type { Api, CreatureView, SeatView } from "../api/types";
import { capital } from "../core/language";
import { classes } from "../ui/classes";
import { common } from "../words/common";
import { potionName } from "../words/terms";
import { t } from "./words";

const MOST_PIPS = 8;

export function Supplies({ view, hero }: { view: SeatView; hero: CreatureView }) {
  const limited: [string, Api["Supply"] | null][] = [
    ...Object.entries(hero.slots).map(([n, slots]): [string, Api["Supply"]] => [t("slots", { n }), slots]),
    ...hero.pools.map((pool): [string, Api["Supply"]] => [pool.name, pool]),
    [t("legendaryActions"), hero.legendary_actions],
  ];
  const potions = potionName.keys.filter((kind) => hero.potions?.[kind]);
  return (
    <section>
      <h2 class="eyebrow">{common("supplies")}</h2>
      <dl class="panel supplies">
        {limited.map(
          ([name, supply], index) =>
            supply && (
              <Row key={index} name={name}>
                <Left {...supply} />
              </Row>
            ),
        )}
        {potions.map((kind) => (
          <Row key={kind} name={potionName(kind)}>
            {hero.potions?.[kind]}
          </Row>
        ))}
        {hero.kit_uses > 0 && <Row name={common("kit")}>{hero.kit_uses}</Row>}
        <Row name={common("hitDice")}>{hero.hit_dice}</Row>
        {view.rules.dwarven_firearms && (hero.firearms || hero.lessons > 0) && (
          <Row name={t("firearms")}>{hero.firearms ? t("proficient") : t("lessons", { n: hero.lessons })}</Row>
        )}
      </dl>
    </section>
  );
}

function Row({ name, children }: { name: string; children: ComponentChildren }) {
  return (
    <div>
      <dt>{capital(name)}</dt>
      <dd>{children}</dd>
    </div>
  );
}

function Left({ left, total }: Api["Supply"]) {
  const text = t("leftOf", { left, total });
  if (total > MOST_PIPS) return <span>{text}</span>;
  return (
    <span class="supply-pips" role="img" aria-label={text}>
      {Array.from({ length: total }, (_, index) => (
        <span key={index} class={classes(index < left && "full")} />
      ))}
    </span>
  );
}
