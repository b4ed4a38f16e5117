import { useEffect, useState } from "preact/hooks";
import { useTable } from "../api/table";
import type { Api, LogLine, View } from "../api/types";
import { useFetched } from "../api/useFetched";
import { dictionary } from "../core/language";
import { Button } from "../ui/Button";
import { RuleDialog } from "./RuleDialog";

const t = dictionary({
  log: ["Log", "Журнал"],
  why: ["why?", "почему?"],
  earlier: ["Earlier", "Раньше"],
  empty: ["Nothing has happened yet.", "Пока ничего не произошло."],
});

const PAGE = 200;
const MOST_LINES = 1000;

/** Fills its parent's height and stays at the newest line, unless the reader has scrolled back. */
export function Log({ view }: { view: View }) {
  const table = useTable();
  const [limit, setLimit] = useState(0);
  const longer = useFetched<Api["LogPage"]>(limit ? table.path(`/log?limit=${limit}`) : null, view.revision);
  const { lines, more } = (limit > 0 && longer.data) || view.log;
  const [box, setBox] = useState<HTMLElement | null>(null);
  // Whoever makes something happen wants to see it, wherever they had scrolled to.
  useEffect(
    () =>
      table.sending.subscribe((count) => {
        if (count === 0) return;
        box?.scrollTo(0, 0);
        setLimit(0);
      }),
    [table, box],
  );
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it.
    <div ref={setBox} class="log" role="log" aria-label={t("log")} tabIndex={0}>
      <div>
        {more && limit < MOST_LINES && (
          <Button kind="quiet" class="log-earlier" onClick={() => setLimit(limit + PAGE)}>
            {t("earlier")}
          </Button>
        )}
        {lines.length > 0 ? <Lines lines={lines} /> : <p class="hint">{t("empty")}</p>}
      </div>
    </div>
  );
}

/** Each line opens the rule behind it. */
export function Lines({ lines }: { lines: LogLine[] }) {
  const [asked, setAsked] = useState<(Pick<LogLine, "clause" | "features"> & { anchor: Element }) | null>(null);
  return (
    <>
      <ol class="lines">
        {lines.map(({ kind, tone, text, clause, features }, index) => (
          <li key={index} class={`line line-${kind} tone-${tone}`}>
            <Emphasised text={text} />{" "}
            {clause && (
              <button
                type="button"
                class="why"
                tabIndex={index >= lines.length - 5 ? 0 : -1}
                onClick={(event) => setAsked({ clause, features, anchor: event.currentTarget })}
              >
                {t("why")}
              </button>
            )}
          </li>
        ))}
      </ol>
      {asked && <RuleDialog {...asked} onClose={() => setAsked(null)} />}
    </>
  );
}

/** A line reads "Name: fact", and the eye looks for the name. */
function Emphasised({ text }: { text: string }) {
  const colon = text.indexOf(": ");
  if (colon < 0 || colon > 60) return <span>{text}</span>;
  return (
    <span>
      <b>{text.slice(0, colon + 1)}</b>
      {text.slice(colon + 1)}
    </span>
  );
}
