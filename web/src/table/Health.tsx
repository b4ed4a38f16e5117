import type { Api, CreatureView } from "../api/types";
import { capital, dictionary } from "../core/language";
import { classes } from "../ui/classes";
import { Icon } from "../ui/Icon";
import { common } from "../words/common";
import { statusName } from "../words/terms";

const t = dictionary({
  cells: [
    "Life cells: {life} of {half}. Death cells: {death} of {half}.",
    "Ячейки жизни: {life} из {half}. Ячейки смерти: {death} из {half}.",
  ],
  hp: ["{hp} of {most} HP", "Хиты: {hp} из {most}"],
  temporary: ["Temporary HP", "Временные хиты"],
  successes: ["Successes: {n}", "Успехи: {n}"],
  failures: ["Failures: {n}", "Провалы: {n}"],
});

interface Props {
  creature: Api["Vitals"];
  /** The HP that a blow which still waits for a save will leave. */
  pending?: number;
}

/** The cells, or a bar where the rules have none. It fills its width; `--cell` is the height of a row. */
export function Health({ creature, pending }: Props) {
  return creature.track ? <Cells track={creature.track} pending={pending} /> : <Bar {...{ creature, pending }} />;
}

export function Cells({ track, pending = Infinity }: { track: Api["CellTrack"]; pending?: number }) {
  const { held, size, death_one: half, death_two: line, rallied } = track;
  const cells = held.map((hp, index) => (
    <span
      key={index}
      class={classes("cell", hp === 0 && "empty", index + 1 === rallied && "rallied")}
      style={{ "--full": hp / size, "--kept": Math.max(0, Math.min(hp, pending - index * size)) / size }}
    />
  ));
  const left = (from: number, to?: number) => held.slice(from, to).filter(Boolean).length;
  return (
    <div
      class={classes("cells", half > 12 && "many")}
      role="img"
      aria-label={t("cells", { life: left(half), death: left(0, half), half })}
      style={{ "--count": half, "--line": line }}
    >
      <div class="cells-row life">{cells.slice(half)}</div>
      <div class="death-one" title={common("deathOne")} />
      <div class="cells-row death">
        {cells.slice(0, half)}
        <div class="death-two" title={common("deathTwo")} />
      </div>
    </div>
  );
}

function Bar({ creature: { hp, max_hp: most, temp_hp: temporary }, pending = hp }: Props) {
  return (
    <div
      class={classes("bar", hp * 2 <= most && "low")}
      role="img"
      aria-label={t("hp", { hp, most })}
      style={{
        "--full": hp / most,
        "--kept": Math.min(hp, pending) / most,
        "--temporary": Math.min(1, temporary / most),
      }}
    />
  );
}

/** Such as "104/120 +5". */
export function HitPoints({ creature, pending }: Props) {
  const changing = pending !== undefined && pending !== creature.hp;
  return (
    <span class="hit-points" title={common("hp")}>
      <b>{creature.hp}</b>
      {changing ? <b class="pending">→{pending}</b> : <span class="muted">/{creature.max_hp}</span>}
      {creature.temp_hp > 0 && (
        <span class="temporary" title={t("temporary")}>
          +{creature.temp_hp}
        </span>
      )}
    </span>
  );
}

/** How one who is not up is faring: the status, with the death saves and their DC, or with when it wakes. */
export function Fate({ creature }: { creature: CreatureView }) {
  const { status, successes, failures } = creature;
  if (status === "up") return null;
  return (
    <span class={`fate ${status}`}>
      {status === "dead" && <Icon name="skull" />}
      <b>{capital(statusName(status))}</b>
      {creature.wakes && <span>{creature.wakes}</span>}
      {status === "dying" && (
        <span class="fate-saves">
          <Pips count={successes} icon="check" label={t("successes", { n: successes })} />
          <Pips count={failures} icon="close" label={t("failures", { n: failures })} />
          <span>
            {common("dc")} {creature.death_dc}
          </span>
        </span>
      )}
    </span>
  );
}

function Pips({ count, icon, label }: { count: number; icon: "check" | "close"; label: string }) {
  return (
    <span class={`pips ${icon}`} role="img" aria-label={label} title={label}>
      {[1, 2, 3].map((place) => (
        <span key={place} class={classes("pip", place <= count && "marked")}>
          {place <= count && <Icon name={icon} />}
        </span>
      ))}
    </span>
  );
}
