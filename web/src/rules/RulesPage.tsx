import { useState } from "preact/hooks";
import { useTable } from "../api/table";
import type { Api, View } from "../api/types";
import { useFetched } from "../api/useFetched";
import { tableLink } from "../core/router";
import { Segments } from "../ui/fields";
import { Clauses } from "./Clauses";
import { PageHead } from "./PageHead";
import { Settings } from "./Settings";
import { t } from "./words";

const PARTS = ["summary", "settings", "clauses"] as const;

/** The summary prints, also from the settings; among all the rules, it is those on the screen that do. */
export function RulesPage({ view }: { view: View }) {
  const table = useTable();
  const { data: book, error } = useFetched<Api["RuleBook"]>(table.path("/rules"), view.revision);
  const [part, setPart] = useState<(typeof PARTS)[number]>(view.role === "gm" ? "settings" : "summary");
  const subtitle = [book && presetName(book), view.name].filter(Boolean).join(" · ");
  return (
    <main class="page" aria-busy={!book && !error}>
      <PageHead
        title={t("rules")}
        subtitle={subtitle}
        printHint={t(part === "clauses" ? "printClauses" : "printRules")}
      >
        <a class="button" href={tableLink(table, "sheets")}>
          {t("sheets")}
        </a>
      </PageHead>
      <Segments label={t("part")} value={part} onChange={setPart} choices={PARTS.map((each) => [each, t(each)])} />
      {error && <p class="fault">{error.message}</p>}
      <p class="summary-head printed">
        <span class="name clipped">{view.name}</span>
        <span>{book && presetName(book)}</span>
      </p>
      {book && part === "settings" && <Settings view={view} book={book} />}
      {book && part === "clauses" && <Clauses clauses={book.clauses} />}
      {book && part !== "clauses" && (
        <div class="summary printed" hidden={part !== "summary"}>
          <div class="summary-topics">
            {book.summary.map(({ title, points }) => (
              <section key={title}>
                <h2>{title}</h2>
                <ul>
                  {points.map((point) => (
                    <li key={point}>{point}</li>
                  ))}
                </ul>
              </section>
            ))}
          </div>
        </div>
      )}
    </main>
  );
}

function presetName({ presets, preset: id, settings }: Api["RuleBook"]): string {
  const preset = presets.find((each) => each.id === id)?.title ?? id;
  return settings.some(({ changed }) => changed) ? t("amended", { preset }) : preset;
}
