import type { Api, Command } from "../api/types";
import { Button } from "../ui/Button";
import { t } from "./words";

interface Props {
  numbers: Api["RuleBook"]["numbers"];
  values: Record<string, unknown>;
  gm: boolean;
  onChange: (rules: Command["rules"]) => Promise<void>;
  onAsk: (asked: { clause: string; anchor: Element }) => void;
}

/** The DCs, dice and distances of the texts. One is sent when its field is left, and an empty one is the text's. */
export function Numbers({ numbers, values, gm, onChange, onAsk }: Props) {
  return (
    <section>
      <h2>{t("numbers")}</h2>
      <div class="panel">
        {numbers
          .filter(({ active }) => active)
          .map(({ key, name, usual, clause }) => {
            const value = String(values[key]);
            return (
              <fieldset key={key} class="setting number" aria-label={name}>
                <div class="setting-name">
                  <h3>{name}</h3>
                  {value !== String(usual) && <span class="chip warn">{t("usually", { value: usual })}</span>}
                  <Button
                    kind="quiet"
                    icon="help"
                    label={t("theRule", { name })}
                    onClick={(event) => onAsk({ clause, anchor: event.currentTarget })}
                  />
                </div>
                {gm ? (
                  <input
                    key={value}
                    type="text"
                    inputMode={typeof usual === "number" ? "numeric" : "text"}
                    aria-label={name}
                    defaultValue={value}
                    onChange={async ({ currentTarget: field }) => {
                      await onChange({ [key]: field.value.trim() || usual });
                      field.value = value; // Refused, it goes back. Accepted, the field is made anew.
                    }}
                  />
                ) : (
                  <p>{value}</p>
                )}
              </fieldset>
            );
          })}
      </div>
    </section>
  );
}
