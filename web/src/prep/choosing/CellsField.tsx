import { orToast, request } from "../../api/client";
import { DEFAULTS } from "../../api/defaults";
import type { Api } from "../../api/types";
import { dictionary } from "../../core/language";
import { Field, NumberInput, Segments } from "../../ui/fields";
import { field } from "../sheets";

const t = dictionary({
  which: ["Twelve cells or the book's", "Двенадцать ячеек или по книге"],
  twelve: ["Twelve", "Двенадцать"],
  book: ["The book's", "По книге"],
});

/** Null leaves them to the sheet, or to the campaign's rules. */
export type CellsChoice = number | "book" | null;

/** What to add to a creature for that choice, or nothing if the server refuses. Only a monster has the book's. */
export async function cellsFor(choice: CellsChoice, creature: object, statBlockPath: string) {
  if (choice !== "book") return choice ? { cells: choice } : {};
  const block = await orToast(request<Api["StatBlock"]>("POST", statBlockPath, { creature }));
  return block && (block.book_cells ? { cells: block.book_cells } : {});
}

interface Props {
  value: CellsChoice;
  /** Of the chosen creature, if it is known. */
  block?: Api["StatBlock"];
  offersBook: boolean;
  onChange: (value: CellsChoice) => void;
}

export function CellsField({ value, block, offersBook, onChange }: Props) {
  const usual = block?.cells ?? DEFAULTS.cells;
  const byTheBook = usual !== DEFAULTS.cells && usual === block?.book_cells;
  return (
    <>
      <Field label={field("cells")}>
        <NumberInput
          min={2}
          max={200}
          step={2}
          placeholder={block || value !== "book" ? String(usual) : ""}
          value={value === "book" ? null : value}
          onChange={onChange}
        />
      </Field>
      {offersBook && (
        <Segments<CellsChoice>
          label={t("which")}
          value={value ?? (byTheBook ? "book" : usual)}
          onChange={onChange}
          choices={[
            [DEFAULTS.cells, t("twelve")],
            ["book", block?.book_cells ? `${t("book")}: ${block.book_cells}` : t("book")],
          ]}
        />
      )}
    </>
  );
}
