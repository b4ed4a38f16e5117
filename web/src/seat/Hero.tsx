import { useState } from "preact/hooks";
import type { CreatureView, SeatView } from "../api/types";
import { Fate, Health, HitPoints } from "../table/Health";
import { Causes, Chip } from "../table/Marks";
import { RuleDialog } from "../table/RuleDialog";
import { pendingHp } from "../table/roster";
import { Icon } from "../ui/Icon";
import { common } from "../words/common";
import { dieName } from "../words/dice";
import { SheetButton } from "./SheetButton";
import { t } from "./words";

export function Hero({ view, hero }: { view: SeatView; hero: CreatureView }) {
  const pending = pendingHp(view, hero.id);
  return (
    <div class={`panel phone-card hero is-${hero.status}`}>
      <div class="hero-head">
        <h2 class="clipped">{hero.name}</h2>
        <HitPoints creature={hero} pending={pending} />
      </div>
      {hero.form_name && <p class="hero-form">{t("inForm", { form: hero.form_name })}</p>}
      <Health creature={hero} pending={pending} />
      <Fate creature={hero} />
      <dl class="hero-numbers">
        <Figure label={common("ac")} value={hero.ac} />
        <Figure label={common("speed")} value={common("feet", { n: hero.speed })} />
        <Figure label={t("hitDie")} value={dieName(hero.hit_die)} />
      </dl>
      <SheetButton hero={hero} />
    </div>
  );
}

function Figure({ label, value }: { label: string; value: string | number }) {
  return (
    <div>
      <dt>{label}</dt>
      <dd>{value}</dd>
    </div>
  );
}

/** Each opens its rule. Those with causes to tell take a row each, and the rest share one. */
export function Conditions({ hero }: { hero: CreatureView }) {
  const [clause, setClause] = useState<string | null>(null);
  const marks = [...hero.marks].sort((a, b) => Number(a.causes.length > 0) - Number(b.causes.length > 0));
  return (
    <>
      {marks.length > 0 && (
        <ul class="hero-marks" aria-label={t("conditions")}>
          {marks.map((mark, index) => (
            <li key={index}>
              <button type="button" class="panel" onClick={() => setClause(mark.clause)}>
                <Chip mark={mark} />
                <Causes mark={mark} />
                <Icon name="help" />
              </button>
            </li>
          ))}
        </ul>
      )}
      {clause && <RuleDialog clause={clause} onClose={() => setClause(null)} />}
    </>
  );
}
