import type { ComponentProps } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { DEFAULTS } from "../../api/defaults";
import { patched } from "../../api/patch";
import { useTable } from "../../api/table";
import type { GmView, Sheet } from "../../api/types";
import { dictionary, nameOf } from "../../core/language";
import { toast } from "../../core/toasts";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Checkbox, Field, NumberInput, Segments } from "../../ui/fields";
import { common } from "../../words/common";
import { FOES } from "../../words/sides";
import { draftsUnder } from "../drafts";
import { type SheetDraft, SheetEditor } from "../editor/SheetEditor";
import { amendInLibrary, keepInLibrary } from "../library";
import { SideField } from "../SideField";
import { type Chosen, type Creatures, field } from "../sheets";
import { useOnce } from "../useOnce";
import { Blank, useBlank } from "./Blank";
import { type CellsChoice, CellsField, cellsFor } from "./CellsField";
import { Finder, useFinder } from "./Finder";
import { Importer } from "./Importer";
import { Unfinished } from "./Unfinished";
import { type Heroes, useImport } from "./useImport";

const t = dictionary({
  way: ["Where from", "Откуда"],
  find: ["Find", "Найти"],
  blank: ["From nothing", "С нуля"],
  import: ["Import", "Импорт"],
  count: ["How many", "Сколько"],
  more: ["Add and go on", "Добавить и продолжить"],
  keep: ["To the library only", "Только в библиотеку"],
  update: ["Update", "Обновить"],
  added: ["Added: {name}", "Добавлено: {name}"],
  kept: ["Kept in the library: {name}", "Сохранено в библиотеке: {name}"],
});

const MOST_COPIES = 200;

type Way = "find" | "blank" | "import";

/** What each way of choosing gives the footer. */
interface Choice {
  /** The chosen creature's own side. */
  sheet?: Sheet;
  ready: boolean;
  take: (side: string) => Promise<Chosen | undefined>;
}

/** Before the keys of the drafts that are to go to the library. A number follows if it is there already. */
const LIBRARY = "library/";

type Edited = Pick<ComponentProps<typeof SheetEditor>, "sheet" | "draftKey" | "onSave" | "unmade">;

interface Props {
  title: string;
  view: GmView;
  side?: string;
  onAdd: (creatures: Creatures) => Promise<boolean>;
  heroes?: Heroes;
  onClose: () => void;
}

/** Finds, makes or imports creatures, for the table or for an encounter. */
export function Chooser({ title, view, side: given, onAdd, heroes, onClose }: Props) {
  const [way, showWay] = useState<Way>("find");
  // Until it is typed in its own box, the count is the one in the search.
  const [ownCount, setCount] = useState<number | null>();
  const [side, setSide] = useState(given);
  const [cells, setCells] = useState<CellsChoice>(null);
  const typedCells = cells === "book" ? null : cells;
  const [hidden, setHidden] = useState(false);
  const [editing, setEditing] = useState<Edited | null>(null);
  const [busy, once] = useOnce();
  const table = useTable();
  const body = useRef<HTMLDivElement>(null);

  const ways = {
    find: useFinder(cells, () => setCount(undefined), startBlank),
    blank: useBlank(typedCells),
    import: useImport(heroes),
  };
  const choice: Choice = ways[way];
  const count = ownCount !== undefined ? ownCount : (way === "find" && ways.find.count) || 1;
  const shownSide = side ?? (choice.sheet ? (choice.sheet.side ?? DEFAULTS.side) : FOES);
  const focus = () => body.current?.querySelector<HTMLElement>("[data-autofocus]")?.focus();
  useEffect(focus, [way, editing]);

  function setWay(next: Way) {
    if (next !== way) setCount(undefined);
    showWay(next);
  }

  function startBlank(name: string) {
    ways.blank.change({ ...ways.blank.draft, name });
    setWay("blank");
    setCount(count);
  }

  const add = (goOn: boolean) =>
    once(async () => {
      if (!body.current?.closest("form")?.reportValidity()) return;
      const chosen = await choice.take(shownSide);
      if (!chosen) return;
      const placing = { count: count ?? 1, ...(side && { side }), ...(hidden && { hidden }) };
      const placed: [string, object][] = [];
      for (const [id, creature] of Object.entries(chosen.creatures)) {
        const health = await cellsFor(way === "blank" ? typedCells : cells, creature, table.path("/stat-block"));
        if (!health) return;
        placed.push([id, { ...creature, ...placing, ...health }]);
      }
      if (placed.length > 0 && !(await onAdd(Object.fromEntries(placed)))) return;
      ways[way].clear();
      if (!goOn) return onClose();
      toast(t("added", { name: `${chosen.name}${placing.count > 1 ? ` ×${placing.count}` : ""}` }), "info");
      setCount(undefined);
      if (cells !== "book") setCells(null);
      focus();
    });

  const keepOnly = () =>
    once(async () => {
      const kept = await ways.import.keep();
      if (kept === undefined) return;
      toast(t("kept", { name: kept }), "info");
      ways.import.clear();
      showInLibrary("");
    });

  function showInLibrary(name: string) {
    ways.find.show("library", name);
    setWay("find");
  }

  function editForLibrary(key: string, sheet: Sheet) {
    const [number, unmade] = [Number(key), key.startsWith("new/")];
    async function onSave(edited: Sheet, changes: Sheet) {
      const saved = await (number ? amendInLibrary(number, changes) : keepInLibrary([edited]));
      if (saved) showInLibrary(nameOf(edited));
      if (saved && key === `new/${ways.blank.draft.name}`) ways.blank.clear();
      return saved;
    }
    setEditing({ sheet, onSave, unmade, draftKey: LIBRARY + key });
  }

  const sheets = draftsUnder<SheetDraft>(LIBRARY).map(([key, { sheet, changes }]) => ({
    key,
    name: nameOf(patched(sheet, changes), t("blank")),
    resume: () => editForLibrary(key.slice(LIBRARY.length), sheet),
  }));
  const begun = ways.blank.draft.name;
  const unfinished = [
    ...sheets,
    {
      key: ways.blank.key,
      name: sheets.some(({ key }) => key === `${LIBRARY}new/${begun}`) ? "" : begun,
      resume: () => setWay("blank"),
    },
    { key: ways.import.key, name: ways.import.title, resume: () => setWay("import") },
  ].filter(({ name }) => name);

  // A file dropped anywhere, or a stat block pasted into the search box, is an import.
  function read(sources: (File | string)[]) {
    setWay("import");
    ways.import.read(sources);
  }
  useDropAndPaste(editing ? undefined : read);

  const footer = (
    <>
      <div class="fields grow">
        <Field label={t("count")}>
          <NumberInput min={1} max={MOST_COPIES} value={count} onChange={setCount} />
        </Field>
        <SideField view={view} value={shownSide} onChange={setSide} />
        {view.rules.health === "cells" && (
          <CellsField
            value={way === "blank" ? typedCells : cells}
            block={way === "find" ? ways.find.block : undefined}
            offersBook={way === "import" || (way === "find" && ways.find.block?.book_cells !== null)}
            onChange={setCells}
          />
        )}
        <Checkbox value={hidden} onChange={setHidden}>
          {field("hidden")}
        </Checkbox>
      </div>
      {way === "import" ? (
        <Button disabled={!choice.ready} onClick={keepOnly}>
          {t("keep")}
        </Button>
      ) : (
        <Button disabled={!choice.ready} hotkey="Shift+Enter" onClick={() => add(true)}>
          {t("more")}
        </Button>
      )}
      <Button type="submit" kind="primary" icon="plus" hotkey="Enter" disabled={!choice.ready}>
        {way === "import" && ways.import.onlyUpdates ? t("update") : common("add")}
      </Button>
    </>
  );
  return (
    <>
      <Dialog title={title} class="prep-dialog chooser" footer={footer} onSubmit={() => add(false)} onClose={onClose}>
        <div class="prep-tabs">
          <Segments<Way>
            label={t("way")}
            value={way}
            onChange={setWay}
            choices={(["find", "blank", "import"] as const).map((key) => [key, t(key)])}
          />
        </div>
        {way === "find" && <Unfinished drafts={unfinished} />}
        {/* biome-ignore lint/a11y/noStaticElementInteractions: it only hears its fields' Shift+Enter. */}
        <div
          ref={body}
          class="prep-body"
          aria-busy={busy}
          onKeyDown={(event) => {
            if (event.key !== "Enter" || !event.shiftKey || way !== "blank") return;
            event.preventDefault();
            add(true);
          }}
        >
          {way === "find" && <Finder finder={ways.find} onAdd={add} onEdit={editForLibrary} />}
          {way === "blank" && (
            <Blank
              blank={ways.blank}
              cells={typedCells}
              view={view}
              side={shownSide}
              onEdit={(sheet) => editForLibrary(`new/${begun}`, sheet)}
            />
          )}
          {way === "import" && <Importer importing={ways.import} onEdit={setEditing} />}
        </div>
      </Dialog>
      {editing && <SheetEditor view={view} {...editing} onClose={() => setEditing(null)} />}
    </>
  );
}

const SHORTEST_PASTED_SHEET = 60;

function useDropAndPaste(read?: (sources: (File | string)[]) => void) {
  // A plain effect would wait for the next frame, and miss a paste that comes as soon as the search has the focus.
  useLayoutEffect(() => {
    function receive(event: Event, data: DataTransfer | null) {
      const text = data?.getData("text") ?? "";
      const isSheet = text.length >= SHORTEST_PASTED_SHEET && /[\n{]/.test(text);
      const files = [...(data?.files ?? [])];
      // A word processor puts a picture of the text on the clipboard too.
      const sources = isSheet && event.type === "paste" ? [text] : files.length > 0 ? files : isSheet ? [text] : [];
      // Left to the browser, a dropped file would replace the page.
      if (files.length > 0 && event.type === "drop") event.preventDefault();
      if (!read || sources.length === 0) return;
      event.preventDefault();
      read(sources);
    }
    const stop = new AbortController();
    document.addEventListener("dragover", (event) => event.preventDefault(), stop);
    document.addEventListener("drop", (event) => receive(event, event.dataTransfer), stop);
    document.addEventListener("paste", (event) => receive(event, event.clipboardData), stop);
    return () => stop.abort();
  });
}
