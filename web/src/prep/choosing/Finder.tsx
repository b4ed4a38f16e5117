import { useState } from "preact/hooks";
import { orToast, request } from "../../api/client";
import type { Api, Sheet } from "../../api/types";
import { dictionary } from "../../core/language";
import { Button } from "../../ui/Button";
import { Segments } from "../../ui/fields";
import { common } from "../../words/common";
import { asVariant, bringBack, deleteFromLibrary, libraryVersion } from "../library";
import { SearchList } from "../SearchList";
import { StatPane } from "../StatBlock";
import type { Chosen } from "../sheets";
import { useAsked, useStatBlock } from "../useAsked";
import type { CellsChoice } from "./CellsField";

const t = dictionary({
  search: ["Search creatures", "Поиск существ"],
  example: ["orc, 5 bandits, wizard 3, dragon cr 10", "орк, 5 бандитов, жрец 3, дракон по 10"],
  where: ["Where to look", "Где искать"],
  all: ["All", "Все"],
  library: ["My library", "Мои"],
  heroes: ["Heroes", "Герои"],
  bestiary: ["SRD", "SRD"],
  deleted: ["Deleted", "Удалённые"],
  mine: ["mine", "моё"],
  hero: ["hero", "герой"],
  block: ["Stat block", "Блок параметров"],
  nothing: ["Nobody is called that.", "Никого с таким именем нет."],
  make: ["Make “{name}”", "Создать «{name}»"],
  emptyLibrary: [
    "Creatures that you import, make or copy are kept here, for all your campaigns.",
    "Здесь хранятся существа, которых вы импортировали, создали или скопировали. Они доступны во всех кампаниях.",
  ],
  emptyBin: [
    "What you delete from the library, or save over, waits here.",
    "Сюда попадает всё, что вы удалили из библиотеки или перезаписали.",
  ],
  edit: ["Edit", "Изменить"],
  copy: ["Edit a copy", "Изменить копию"],
  delete: ["Delete", "Удалить"],
});

type Source = Api["Found"]["source"] | "all";

/** "5 bandits" and "bandit x5" say how many. */
function counted(text: string): { words: string; count?: number } {
  const before = text.match(/^\s*(\d{1,3})\s*(?:[xх×*]\s|\s|[×*])\s*(\p{L}.*)$/iu);
  const after = text.match(/^(.*\S)\s+[xх×*]\s*(\d{1,3})\s*$/iu);
  if (before) return { words: before[2] ?? "", count: Number(before[1]) };
  return after ? { words: after[1] ?? "", count: Number(after[2]) } : { words: text };
}

export function useFinder(choice: CellsChoice, onRecount: () => void, onMake: (name: string) => void) {
  const [text, setText] = useState("");
  const [source, setSource] = useState<Source>("all");
  const [active, setActive] = useState(0);
  const { words, count } = counted(text);
  const path = `/api/catalogue?q=${encodeURIComponent(words)}${source === "all" ? "" : `&source=${source}`}`;
  const search = useAsked<Api["FoundCreatures"]>(path, undefined, libraryVersion.value);
  const found = search.data?.found ?? [];
  const index = Math.min(active, found.length - 1);
  const chosen = found[index];
  const kept = useAsked<Sheet>(
    chosen?.number ? `/api/library/${chosen.number}` : null,
    undefined,
    libraryVersion.value,
  );
  const previewed = chosen?.shorthand ?? (chosen && kept.fresh && !kept.error ? kept.data : undefined);
  const asWritten = useStatBlock(choice === "book" ? previewed : undefined);
  const cells = choice === "book" ? asWritten.data?.book_cells : choice;
  const described = useStatBlock(previewed && { ...previewed, ...(cells && { cells }) });
  const unreadable = chosen?.number && kept.fresh ? kept.error : undefined;

  function show(where: Source, typed: string) {
    setSource(where);
    setText(typed);
    setActive(0);
    if (counted(typed).count !== count) onRecount();
  }

  async function take(): Promise<Chosen | undefined> {
    // Enter may come before the answer to the last letter.
    const answer = search.fresh ? search.data : await orToast(request<Api["FoundCreatures"]>("GET", path));
    const entry = search.fresh ? chosen : (answer?.found[active] ?? answer?.found[0]);
    if (answer && !entry && words.trim()) onMake(words.trim());
    const creature =
      entry && (entry.shorthand ?? (await orToast(request<Sheet>("GET", `/api/library/${entry.number}`))));
    return creature ? { name: entry.name, creatures: { [entry.id]: creature } } : undefined;
  }

  const block = chosen && !unreadable ? described.data : undefined;
  return {
    ...{ text, words, count, source, found, index, chosen, block, setActive, show, take, onMake },
    sheet: block?.sheet,
    ready: chosen !== undefined,
    settled: search.fresh,
    shown: described.fresh,
    fault: (search.error ?? unreadable ?? described.error)?.message ?? search.data?.problem ?? undefined,
    clear: () => show(source, ""),
  };
}

interface Props {
  finder: ReturnType<typeof useFinder>;
  onAdd: (goOn: boolean) => void;
  onEdit: (key: string, sheet: Sheet) => void;
}

export function Finder({ finder, onAdd, onEdit }: Props) {
  const { text, words, source, found, chosen, block, show } = finder;
  const tags = { library: t("mine"), heroes: t("hero"), bestiary: "", deleted: "" };
  const number = chosen?.number;
  return (
    <div class="prep-columns">
      <SearchList
        autofocus
        label={t("search")}
        placeholder={t("example")}
        text={text}
        onText={(typed) => show(source, typed)}
        rows={found.map((entry) => ({ ...entry, tag: source === "all" ? tags[entry.source] : "" }))}
        active={finder.index}
        onActive={finder.setActive}
        onOpen={() => onAdd(false)}
        onEnter={(event) => onAdd(event.shiftKey)}
      >
        <Segments<Source>
          label={t("where")}
          value={source}
          onChange={(where) => show(where, text)}
          choices={(["all", "library", "heroes", "bestiary", "deleted"] as const).map((key) => [key, t(key)])}
        />
        {finder.settled && found.length === 0 && (
          <div class="prep-empty">
            <p>{words.trim() ? t("nothing") : t(source === "deleted" ? "emptyBin" : "emptyLibrary")}</p>
            {words.trim() && (
              <Button icon="plus" onClick={() => finder.onMake(words.trim())}>
                {t("make", { name: words.trim() })}
              </Button>
            )}
          </div>
        )}
      </SearchList>
      <div class="prep-preview">
        <StatPane key={block?.name} label={t("block")} block={block} fault={finder.fault} />
        {chosen && (
          <div class="prep-preview-tools">
            {number && chosen.source === "deleted" ? (
              <Button icon="undo" onClick={() => bringBack(number)}>
                {common("bringBack")}
              </Button>
            ) : (
              <Button
                icon="edit"
                disabled={!block || !finder.shown}
                onClick={() =>
                  block &&
                  onEdit(
                    number ? String(number) : `copy/${chosen.id}/${block.sheet.level}`,
                    number ? block.sheet : asVariant(block.sheet),
                  )
                }
              >
                {t(number ? "edit" : "copy")}
              </Button>
            )}
            {number && chosen.source === "library" && (
              <Button
                kind="danger"
                icon="trash"
                label={t("delete")}
                onClick={() => deleteFromLibrary(number, chosen.name)}
              />
            )}
          </div>
        )}
      </div>
    </div>
  );
}
