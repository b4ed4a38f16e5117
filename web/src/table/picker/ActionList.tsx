import { Fragment } from "preact";
import type { ActionOption } from "../../api/types";
import { capital } from "../../core/language";
import { Button, Key } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { Icon } from "../../ui/Icon";
import type { Row, Rows } from "./rows";
import { t } from "./words";

interface Props {
  rows: Rows;
  /** The spell whose ways are shown. */
  opened?: string;
  isChosen: (option: ActionOption) => boolean;
  keys: boolean;
  onPick: (row: Row) => void;
  onUnfold: () => void;
}

export function ActionList({ rows: { own, basic, folded }, opened, isChosen, keys, onPick, onUnfold }: Props) {
  const pick = (row: Row) => {
    const { option, name, key, ways } = row;
    return (
      <button
        key={option.use}
        type="button"
        class={classes("pick", option.blocked && "unlikely")}
        aria-pressed={ways ? undefined : isChosen(option)}
        aria-expanded={ways && option.use === opened}
        onClick={() => onPick(row)}
      >
        {keys && key && <Key name={key} />}
        <span class="pick-name">
          {capital(name)} {ways && <Icon name="dots" />}
        </span>
        <span class="hint pick-summary" title={ways ? undefined : option.summary}>
          {remarks(row.levelled ? { ...option, level: null } : option, ways?.map((way) => way.name).join(", "))}
        </span>
      </button>
    );
  };
  return (
    <>
      {[...own, ...basic].some(({ option }) => option.needs_push) && <p class="picker-warning">{t("bloodied")}</p>}
      <div class="picker-list">
        {own.map((row) => (
          <Fragment key={row.option.use}>
            {row.heading && <h3 class="eyebrow">{row.heading}</h3>}
            {pick(row)}
            {row.ways && row.option.use === opened && (
              <div ref={intoSight} class="picker-list picker-ways">
                {row.ways.map(pick)}
              </div>
            )}
          </Fragment>
        ))}
        {folded > 0 && (
          <Button kind="quiet" onClick={onUnfold}>
            {t("notNow")} · {folded}
          </Button>
        )}
        {own.length + basic.length === 0 && <p class="hint">{t("nothingFound")}</p>}
      </div>
      <div class="picker-basics">
        {basic.map((row) => {
          const { option, key } = row;
          return (
            <Button
              key={option.name}
              label={[remarks(option), option.needs_push && t("effort")].filter(Boolean).join(" · ") || undefined}
              pressed={isChosen(option)}
              hotkey={keys ? key : undefined}
              onClick={() => onPick(row)}
            >
              {capital(option.name)}
              {option.uses && <span class="hint">×{option.uses.left}</span>}
            </Button>
          );
        })}
      </div>
    </>
  );
}

function intoSight(element: Element | null): void {
  element?.scrollIntoView({ block: "nearest" });
}

function remarks({ cost, level, summary, uses, blocked }: ActionOption, ways?: string): string {
  const price = cost !== "action" && cost !== "rider" && t(`cost_${cost}`);
  const left = uses && `${uses.left}/${uses.total}`;
  return [price, level && t("level", { n: level }), left, blocked ?? ways ?? summary].filter(Boolean).join(" · ");
}
