import { useState } from "preact/hooks";
import { orToast, request } from "../../api/client";
import type { Api } from "../../api/types";
import { capital } from "../../core/language";
import { Button } from "../../ui/Button";
import { Group, TextInput } from "../../ui/fields";
import { useAsked } from "../useAsked";
import type { Homebrew } from "./shelf";
import { kindName, t } from "./words";

const KINDS = ["feat", "spell", "weapon", "condition", "house_rule"] as const;

function startFrom(book: Api["Start"]["book"], id: string): Promise<Homebrew | undefined> {
  return orToast(request<Homebrew>("GET", `/api/starts/${book}/${encodeURIComponent(id)}`));
}

/** What a new feature starts from. */
export function Starts({ onStart }: { onStart: (feature: Homebrew) => void }) {
  const [text, setText] = useState("");
  const { data } = useAsked<Api["FoundStarts"]>(`/api/starts?q=${encodeURIComponent(text)}`);
  const start = (book: Api["Start"]["book"], id: string) => startFrom(book, id).then((made) => made && onStart(made));
  return (
    <section class="prep-pane feature-starts" aria-label={t("new")}>
      <Group label={t("blank")}>
        <div class="row">
          {KINDS.map((kind) => (
            <Button key={kind} icon="plus" onClick={() => start("blanks", kind)}>
              {kindName(kind)}
            </Button>
          ))}
        </div>
      </Group>
      <Group label={t("start")}>
        <TextInput aria-label={t("search")} placeholder={t("search")} maxLength={200} value={text} onChange={setText} />
        {data?.found.length === 0 && <p class="hint">{t("nothingFound")}</p>}
        <ul class="prep-list">
          {data?.found.map(({ book, id, name, detail }) => (
            <li key={`${book}/${id}`}>
              <button type="button" onClick={() => start(book, id)}>
                <span class="name">{name}</span>
                <span class="hint clipped">{capital(detail)}</span>
              </button>
            </li>
          ))}
        </ul>
      </Group>
    </section>
  );
}
