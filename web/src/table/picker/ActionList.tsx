import type { ActionOption, CreatureView } from "../../api/types";
import { capital } from "../../core/language";
import { Button, Key } from "../../ui/Button";
import { classes } from "../../ui/classes";
import type { Part } from "./draft";
import { t } from "./words";

const SHEET_KEYS = [..."1234567890ZXCVBN"];
/** The same for every creature, so that fingers can learn them. */
const BASIC_KEYS: Record<string, string> = {
  dodge: "Q",
  dash: "W",
  disengage: "E",
  hide: "R",
  help: "T",
  extinguish: "Y",
  medicine: "U",
  kit: "I",
  weak: "A",
  medium: "S",
  strong: "D",
  cast: "F",
  simple: "G",
  other: "H",
  escape: "J",
  unarmed: "K",
  grapple: "L",
  shove: "O",
};

const FITS: Record<Part, (option: ActionOption) => boolean> = {
  main: () => true,
  bonus: (option) => option.as_bonus || option.cost === "free",
  second: (option) => option.second_by !== null,
};

interface Offered {
  option: ActionOption;
  key: string | undefined;
}

/** Reactions, legendary and lair actions are only taken out of turn, and come first then. */
export function offered(actor: CreatureView, outOfTurn: boolean, part: Part): Offered[] {
  const interrupts = (option: ActionOption) => ["reaction", "legendary", "lair"].includes(option.cost);
  const sheet = actor.options.filter((option) => option.use && option.cost !== "rider");
  const own = [...(outOfTurn ? sheet.filter(interrupts) : []), ...sheet.filter((option) => !interrupts(option))];
  const basic = actor.options.filter((option) => !option.use && option.uses?.left !== 0);
  return [
    ...own.map((option, index) => ({ option, key: SHEET_KEYS[index] })),
    ...basic.map((option) => ({ option, key: BASIC_KEYS[option.kind ?? option.do ?? ""] })),
  ].filter(({ option }) => FITS[part](option));
}

interface Props {
  options: Offered[];
  isChosen: (option: ActionOption) => boolean;
  keys: boolean;
  onChoose: (option: ActionOption) => void;
}

export function ActionList({ options, isChosen, keys, onChoose }: Props) {
  return (
    <>
      {options.some(({ option }) => option.needs_push) && <p class="picker-warning">{t("bloodied")}</p>}
      <div class="picker-list">
        {options
          .filter(({ option }) => option.use)
          .map(({ option, key }) => (
            <button
              key={option.use}
              type="button"
              class={classes("pick", option.blocked && "unlikely")}
              aria-pressed={isChosen(option)}
              onClick={() => onChoose(option)}
            >
              {keys && key && <Key name={key} />}
              <span class="pick-name">{capital(option.name)}</span>
              <span class="hint pick-summary" title={option.summary}>
                {remarks(option)}
              </span>
            </button>
          ))}
      </div>
      <div class="picker-basics">
        {options
          .filter(({ option }) => !option.use)
          .map(({ option, key }) => (
            <Button
              key={option.name}
              label={[remarks(option), option.needs_push && t("effort")].filter(Boolean).join(" · ") || undefined}
              pressed={isChosen(option)}
              hotkey={keys ? key : undefined}
              onClick={() => onChoose(option)}
            >
              {capital(option.name)}
              {option.uses && <span class="hint">×{option.uses.left}</span>}
            </Button>
          ))}
      </div>
    </>
  );
}

function remarks({ cost, level, summary, uses, blocked }: ActionOption): string {
  const price = cost !== "action" && cost !== "rider" && t(`cost_${cost}`);
  const left = uses && `${uses.left}/${uses.total}`;
  return [price, level && t("level", { n: level }), left, blocked ?? summary].filter(Boolean).join(" · ");
}
