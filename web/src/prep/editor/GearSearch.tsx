import { useRef, useState } from "preact/hooks";
import { orToast, request } from "../../api/client";
import { patchBetween, patched } from "../../api/patch";
import type { Api, Sheet } from "../../api/types";
import { dictionary, fold } from "../../core/language";
import { Select } from "../../ui/fields";
import { abilityName } from "../../words/terms";
import { useOwnFeatures } from "../features/shelf";
import { kindName } from "../features/words";
import { SearchList } from "../SearchList";
import { filled } from "../sheets";
import { useAsked } from "../useAsked";
import { useOnce } from "../useOnce";
import type { Editing } from "./form";

const t = dictionary({
  casts: ["Spellcasting ability", "Заклинательная характеристика"],
  best: ["casts by its best ability", "колдует по лучшей"],
  by: ["casts by {ability}", "колдует по {ability}"],
  mine: ["mine", "моё"],
  nothing: ["Nothing in the SRD or your library is called that.", "Ни в SRD, ни в вашей библиотеке такого нет."],
});

const BOOK_OF: Record<string, Api["Gear"]["book"]> = { feat: "features", spell: "spells", weapon: "weapons" };
const CASTING = ["int", "wis", "cha"] as const;

interface Props extends Editing<Sheet> {
  label: string;
  books: Api["Gear"]["book"][];
  text: string;
  onText: (text: string) => void;
}

/** Puts something of the books or the library on the sheet, as the server works it out. */
export function GearSearch({ label, books, text, onText, value: sheet, onChange }: Props) {
  const [active, setActive] = useState(0);
  const [casting, setCasting] = useState<(typeof CASTING)[number] | null>(null);
  const [busy, once] = useOnce();
  const latest = useRef({ sheet, onChange });
  latest.current = { sheet, onChange };
  const path = text.trim() ? `/api/gear?q=${encodeURIComponent(text)}` : null;
  const search = useAsked<Api["FoundGear"]>(path);
  const shelf = useOwnFeatures().data?.features ?? [];
  const own = shelf.filter(({ number, kind, name }) => {
    const book = BOOK_OF[kind];
    return number && book && books.includes(book) && fold(name).includes(fold(text));
  });

  /** The GM's own come first. Each row can give the sheet with it. */
  const rowsOf = (answer?: Api["FoundGear"]) => [
    ...own.map(({ id, name, kind }) => ({
      name,
      detail: kindName(kind),
      tag: t("mine"),
      async give(): Promise<Sheet> {
        const { fields } = await request<Api["SheetChanges"]>("POST", "/api/homebrew/give", { creature: sheet, id });
        return { ...sheet, ...fields };
      },
    })),
    ...(answer?.found ?? [])
      .filter(({ book }) => books.includes(book))
      .map(({ book, id, name, detail }) => ({
        name,
        detail,
        give: () => request<Sheet>("POST", "/api/gear", { creature: sheet, book, id, spell_ability: casting }),
      })),
  ];
  const found = path ? rowsOf(search.data) : [];

  const equip = (index: number) =>
    once(async () => {
      // Enter may come before the answer to the last letter.
      const row = (search.fresh || !path ? found : rowsOf(await orToast(request("GET", path))))[index];
      const equipped = row && (await orToast(row.give()));
      if (!equipped) return;
      // What has been typed meanwhile stays.
      latest.current.onChange(patched(filled(equipped), patchBetween(sheet, latest.current.sheet)));
      onText("");
    });

  return (
    <div class="editor-gear" aria-busy={busy}>
      <SearchList
        label={label}
        placeholder={label}
        text={text}
        onText={(typed) => {
          onText(typed);
          setActive(0);
        }}
        rows={found}
        active={active}
        onActive={setActive}
        onPick={equip}
        onEnter={() => equip(active)}
      >
        {path && search.fresh && found.length === 0 && <p class="hint">{t("nothing")}</p>}
      </SearchList>
      {books.includes("spells") && (
        <Select
          label={t("casts")}
          value={casting}
          onChange={setCasting}
          choices={[[null, t("best")], ...CASTING.map((key) => [key, t("by", { ability: abilityName(key) })] as const)]}
        />
      )}
    </div>
  );
}
