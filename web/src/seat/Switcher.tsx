import type { CreatureView, SeatView } from "../api/types";
import { Health } from "../table/Health";
import { packOf } from "../table/Together";
import { Icon } from "../ui/Icon";
import { isAwaited } from "./situation";
import { t } from "./words";

interface Props {
  view: SeatView;
  hero: CreatureView;
  choose: (id: string) => void;
}

/** The summoned of one kind are commanded together, and any other creature alone. */
export function bandOf(view: SeatView, creature: CreatureView): CreatureView[] {
  return creature.owner ? packOf(view, creature) : [creature];
}

export function bandName({ name }: CreatureView, count: number): string {
  return `${name.replace(/ \d+$/, "")} ×${count}`;
}

/** Between a seat's creatures. Eight wolves are one tab. */
export function Switcher({ view, hero, choose }: Props) {
  const leaders = Object.values(view.creatures).filter((creature) => bandOf(view, creature)[0] === creature);
  return (
    <nav class="phone-switcher" aria-label={t("mine")}>
      {leaders.map((leader) => {
        const band = bandOf(view, leader);
        const name = band.length > 1 ? bandName(leader, band.length) : leader.name;
        const shown = band.find((each) => isAwaited(view, each)) ?? leader;
        return <Tab key={leader.id} {...{ view, band, name, hero }} onClick={() => choose(shown.id)} />;
      })}
    </nav>
  );
}

/** Each of the band that is shown. */
export function Band({ view, hero, choose }: Props) {
  const band = bandOf(view, hero);
  if (band.length < 2) return null;
  return (
    <nav class="phone-switcher phone-band" aria-label={t("band")}>
      {band.map((each) => (
        <Tab key={each.id} {...{ view, hero }} band={[each]} name={each.name} onClick={() => choose(each.id)} />
      ))}
    </nav>
  );
}

interface TabProps extends Omit<Props, "choose"> {
  band: CreatureView[];
  name: string;
  onClick: () => void;
}

function Tab({ view, hero, band, name, onClick }: TabProps) {
  const [only, other] = band;
  return (
    <button type="button" aria-current={band.includes(hero)} onClick={onClick}>
      <span class="phone-switcher-name">
        <span class="name clipped">{name}</span>
        {band.every(({ declaration }) => declaration) && <Icon name="check" />}
        {band.some((each) => isAwaited(view, each)) && <span class="phone-dot" role="img" aria-label={t("waits")} />}
      </span>
      {only && !other && <Health creature={only} />}
    </button>
  );
}
