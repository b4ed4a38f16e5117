import type { ComponentChildren } from "preact";
import type { Api, CreatureView, SeatView } from "../api/types";
import { capital } from "../core/language";
import { isLong, type Supply } from "../table/picker/rows";
import { inRounds } from "../table/roster";
import { classes } from "../ui/classes";
import { common } from "../words/common";
import { potionName } from "../words/terms";
import type { Intent } from "./IntentDialog";
import { t } from "./words";

const MOST_PIPS = 8;

type Limited = [name: string, left: Api["Supply"] | null, supply?: Supply];

interface Props {
  view: SeatView;
  hero: CreatureView;
  onIntent: (intent: Intent) => void;
}

/** Where there are many actions, a tap on a supply opens those that it pays for. */
export function Supplies({ view, hero, onIntent }: Props) {
  const leadsOn = hero.can_declare && isLong(hero);
  const kind = inRounds(view) ? "declare" : "act";
  const limited: Limited[] = [
    ...Object.entries(hero.slots).map(([n, slots]): Limited => [t("slots", { n }), slots, Number(n)]),
    ...hero.pools.map((pool): Limited => [pool.name, pool, pool.id]),
    [t("legendaryActions"), hero.legendary_actions],
  ];
  const potions = potionName.keys.filter((kind) => hero.potions?.[kind]);
  return (
    <section>
      <h2 class="eyebrow">{common("supplies")}</h2>
      <dl class="panel supplies">
        {limited.map(
          ([name, left, supply], index) =>
            left && (
              <Row key={index} name={name}>
                {leadsOn && supply && left.left > 0 ? (
                  <button
                    type="button"
                    title={t("spend", { what: name })}
                    onClick={() => onIntent({ kind, actor: hero.id, supply })}
                  >
                    <Left {...left} />
                  </button>
                ) : (
                  <Left {...left} />
                )}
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
