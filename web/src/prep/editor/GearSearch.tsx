import { useRef, useState } from "preact/hooks";
import { orToast, request } from "../../api/client";
import { patchBetween, patched } from "../../api/patch";
import type { Api, Sheet } from "../../api/types";
import { dictionary } from "../../core/language";
import { Select } from "../../ui/fields";
import { abilityName } from "../../words/terms";
import { SearchList } from "../SearchList";
import { filled } from "../sheets";
import { useAsked } from "../useAsked";
import { useOnce } from "../useOnce";
import type { Editing } from "./form";

const t = dictionary({
  casts: ["Spellcasting ability", "Заклинательная характеристика"],
  best: ["casts by its best ability", "колдует по лучшей"],
  by: ["casts by {ability}", "колдует по {ability}"],
  nothing: ["Nothing in the SRD is called that.", "В SRD такого нет."],
});

const CASTING = ["int", "wis", "cha"] as const;

interface Props extends Editing<Sheet> {
  label: string;
  books: Api["Gear"]["book"][];
  text: string;
  onText: (text: string) => void;
}

/** Puts something of the books on the sheet, as the server works it out. */
export function GearSearch({ label, books, text, onText, value: sheet, onChange }: Props) {
  const [active, setActive] = useState(0);
  const [casting, setCasting] = useState<(typeof CASTING)[number] | null>(null);
  const [busy, once] = useOnce();
  const latest = useRef({ sheet, onChange });
  latest.current = { sheet, onChange };
  const path = text.trim() ? `/api/gear?q=${encodeURIComponent(text)}` : null;
  const search = useAsked<Api["FoundGear"]>(path);
  const wanted = (answer?: Api["FoundGear"]) => answer?.found.filter(({ book }) => books.includes(book)) ?? [];
  const found = path ? wanted(search.data) : [];

  const equip = (index: number) =>
    once(async () => {
      // Enter may come before the answer to the last letter.
      const gear = (search.fresh || !path ? found : wanted(await orToast(request("GET", path))))[index];
      if (!gear) return;
      const body = { creature: sheet, book: gear.book, id: gear.id, spell_ability: casting };
      const equipped = await orToast(request<Sheet>("POST", "/api/gear", body));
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
