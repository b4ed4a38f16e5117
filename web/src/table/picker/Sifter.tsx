import { useRef } from "preact/hooks";
import type { Api, CreatureView } from "../../api/types";
import { isTyping, useKeys } from "../../core/keys";
import { capital } from "../../core/language";
import { Button } from "../../ui/Button";
import { SearchBox } from "../../ui/SearchBox";
import type { Sieve, Supply } from "./rows";
import { t } from "./words";

interface Props {
  actor: CreatureView;
  /** The pools that some action in the list spends. */
  spent: Supply[];
  sieve: Sieve;
  keys: boolean;
  onChange: (sieve: Sieve) => void;
  onEnter: () => void;
}

/** Narrows a long list: by name, or to what a level of slots or a pool pays for. */
export function Sifter({ actor, spent, sieve, keys, onChange, onEnter }: Props) {
  const input = useRef<HTMLInputElement>(null);
  useKeys((key, event) => {
    if (!keys || key !== "Slash" || isTyping(event.target)) return false;
    input.current?.focus();
    return true;
  });
  const supplies: (readonly [Supply, string, Api["Supply"]])[] = [
    ...Object.entries(actor.slots).map(([n, slots]) => [Number(n), t("level", { n }), slots] as const),
    ...actor.pools.filter(({ id }) => spent.includes(id)).map((pool) => [pool.id, pool.name, pool] as const),
  ];
  return (
    <>
      <SearchBox
        input={input}
        label={keys ? `${t("search")} ( / )` : t("search")}
        value={sieve.text}
        onChange={(text) => onChange({ text })}
        onEnter={() => {
          input.current?.closest("dialog")?.focus();
          onEnter();
        }}
      />
      {supplies.length > 0 && (
        <fieldset class="picker-supplies" aria-label={t("paidBy")}>
          {supplies.map(([supply, name, { left, total }]) => (
            <Button
              key={supply}
              pressed={supply === sieve.supply}
              disabled={left === 0 && supply !== sieve.supply}
              onClick={() => onChange({ text: "", supply: supply === sieve.supply ? undefined : supply })}
            >
              {capital(name)}
              <span class="hint">
                {left}/{total}
              </span>
            </Button>
          ))}
        </fieldset>
      )}
    </>
  );
}
