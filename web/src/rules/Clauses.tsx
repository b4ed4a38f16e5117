import { useState } from "preact/hooks";
import type { Api } from "../api/types";
import { fold } from "../core/language";
import { ClauseText } from "../table/RuleDialog";
import { Checkbox, TextInput } from "../ui/fields";
import { t } from "./words";

export function Clauses({ clauses }: { clauses: Api["ClauseView"][] }) {
  const [query, setQuery] = useState("");
  const [idle, setIdle] = useState(false);
  const words = fold(query).split(/\s+/);
  const found = clauses.filter(({ id, section, title, text, ruling, active }) => {
    const all = fold([id, section, title, text, ruling].join(" "));
    return (active || idle) && words.every((word) => all.includes(word));
  });
  return (
    <div class="clauses printed">
      <div class="row clauses-search">
        <TextInput aria-label={t("search")} placeholder={t("search")} value={query} onChange={setQuery} />
        <Checkbox value={idle} onChange={setIdle}>
          {t("idle")}
        </Checkbox>
      </div>
      <p class="muted" role="status">
        {found.length === 0 && t(idle ? "nothingAtAll" : "nothing")}
      </p>
      {[...new Set(found.map(({ section }) => section))].map((section) => (
        <section key={section}>
          <h2>{section}</h2>
          <div class="panel">
            {found
              .filter((clause) => clause.section === section)
              .map((clause) => (
                <article key={clause.id} class="clause">
                  <h3>
                    {clause.title} {!clause.active && <span class="chip">{t("notInPlay")}</span>}
                  </h3>
                  <div class="stack">
                    <ClauseText clause={clause} />
                  </div>
                </article>
              ))}
          </div>
        </section>
      ))}
    </div>
  );
}
