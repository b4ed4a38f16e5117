import type { Api, GmCreature } from "../api/types";
import { capital, signed } from "../core/language";
import { classes } from "../ui/classes";
import { common } from "../words/common";
import { abilityName, potionName } from "../words/terms";
import { t } from "./words";

const MOST_TICKS = 20;
const LONG_ACCOUNT = 260;
const LONG_TEXT = 700;

/** From the top cell down, as they are crossed out. Plain hit points get a line to count on. */
function Health({ hp, max_hp, track }: Pick<Api["Vitals"], "hp" | "max_hp" | "track">) {
  const left = (
    <span class="paper-left">
      {common("hp")} <b>{hp < max_hp ? `${hp}/${max_hp}` : hp}</b>
    </span>
  );
  const cells = track?.held.map((held, below) => (
    <span
      key={below}
      class={classes(
        "paper-cell",
        held === 0 && "lost",
        below < track.death_one && "death",
        below + 1 === track.death_one && "one",
        below + 1 === track.death_two && "two",
      )}
    >
      {(below + 1) * track.size}
    </span>
  ));
  return (
    <div class="paper-health">
      {cells && <div class="paper-cells">{cells.reverse()}</div>}
      {left}
    </div>
  );
}

export function Ticks({ label, count, numbered }: { label: string; count: number; numbered?: boolean }) {
  if (count === 0) return null;
  return (
    <span class="paper-ticks">
      {label}
      {count > MOST_TICKS
        ? ` ${count}`
        : Array.from({ length: count }, (_, index) => <span key={index}>{numbered && index + 1}</span>)}
    </span>
  );
}

export function Hero({ hero }: { hero: GmCreature }) {
  const potions = potionName.keys.map((kind) => [kind, hero.potions?.[kind] ?? 0] as const);
  return (
    <div class="paper-member paper-hero">
      <p>
        <b>{hero.name}</b>{" "}
        <span class="paper-whole">
          {common("ac")} {hero.ac}
        </span>
      </p>
      <Health {...hero} />
      <p class="paper-supplies">
        {Object.entries(hero.slots).map(([level, { left }]) => (
          <Ticks key={level} label={t("slots", { n: level })} count={left} />
        ))}
        <Ticks label={t("dice")} count={hero.hit_dice} />
        <Ticks label={t("kit")} count={hero.kit_uses} />
        {potions.map(([kind, count]) => (
          <Ticks key={kind} label={potionName(kind)} count={count} />
        ))}
        {hero.marks.length > 0 && <b>{hero.marks.map(({ name }) => name).join(", ")}</b>}
      </p>
    </div>
  );
}

export function Troop({ troop: { block, members } }: { troop: Api["Troop"] }) {
  const slots = Object.entries(block.sheet.slots ?? {});
  return (
    <section class="paper-troop">
      <div class="paper-block">
        <h3>
          {block.name}
          {members.length > 1 && ` ×${members.length}`} <small>{block.kind}</small>
        </h3>
        <Passages passages={[...block.vitals, ...block.facts]} />
        <p class="paper-scores">
          {block.abilities.map(({ ability, modifier, save }) => (
            <span key={ability}>
              <b>{abilityName(ability)}</b> {signed(modifier)}
              {save !== modifier && ` (${t("save")} ${signed(save)})`}
            </span>
          ))}
        </p>
      </div>
      <div class="paper-deeds">
        {block.groups.map(({ title, actions }, at) => (
          <>
            {at > 0 && <h4>{title}</h4>}
            {actions.map((action) => (
              <Deed key={action.id} name={action.name} limits={action.limits} told={inBrief(action)} />
            ))}
          </>
        ))}
        {block.traits
          .filter(({ heading, played }) => played !== "flavour" && !block.facts.some((it) => it.heading === heading))
          .map(({ heading, limits, account, text, played }) => (
            <Deed
              key={heading}
              trait
              name={heading}
              limits={limits}
              told={(played === "runs" && account) || text || account}
            />
          ))}
      </div>
      {members.map(({ name, vitals }) => (
        <div key={name} class="paper-member">
          <p>{name}</p>
          <Health {...vitals} />
          {slots.length > 0 && (
            <p class="paper-supplies">
              {slots.map(([level, count]) => (
                <Ticks key={level} label={t("slots", { n: level })} count={count} />
              ))}
            </p>
          )}
        </div>
      ))}
    </section>
  );
}

/** A long account is of a spell, and the book has those. What the program cannot run is given as it is written. */
function inBrief({ account, summary, text, manual }: Api["ActionLine"]): string {
  const told = account.length > LONG_ACCOUNT ? summary : account;
  return (manual && text.length <= LONG_TEXT) || !told ? text || told : told;
}

function Passages({ passages }: { passages: Api["Passage"][] }) {
  return (
    <p>
      {passages.map(({ heading, text }, at) => (
        <span key={heading}>
          {at > 0 && " · "}
          <b>{heading}</b> {text}
        </span>
      ))}
    </p>
  );
}

function Deed({ name, limits, told, trait }: { name: string; limits?: string; told?: string; trait?: boolean }) {
  return (
    <p>
      <b class={trait ? "paper-trait" : undefined}>{name}</b>
      {limits && ` (${limits})`}. {capital(told ?? "")}
    </p>
  );
}
