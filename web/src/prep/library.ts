import { signal } from "@preact/signals";
import { orToast, request } from "../api/client";
import type { Api, Sheet } from "../api/types";
import { dictionary, nameOf } from "../core/language";
import { toast } from "../core/toasts";
import { common } from "../words/common";
import { unnumbered } from "./sheets";

const t = dictionary({
  deleted: ["Deleted from the library: {name}", "Удалено из библиотеки: {name}"],
});

/** What one table has said of a creature, and no other campaign should get. */
// biome-ignore format: a line for each would hide the rest.
const OF_ONE_TABLE = [
  "notes", "dice", "reactions", "hidden", "place", "hp", "temp_hp", "hit_dice", "exhaustion", "warm_clothes", "sheltered",
];

/** Under a name that is not the book's, so that a search for the book's creature still finds that one first. */
export function asVariant(sheet: Sheet): Sheet {
  const name_ru = sheet.name_ru && `${sheet.name_ru} (вариант)`;
  return { ...sheet, name: `${sheet.name} (variant)`, name_ru };
}

/** What the library keeps of a creature of the table or of an encounter, which was `before` until it was edited. */
export function libraryCopy(id: string, sheet: Sheet, before: Sheet): Sheet {
  const own = Object.entries(sheet).filter(([key]) => !OF_ONE_TABLE.includes(key));
  const [, copy] = unnumbered(id, { ...Object.fromEntries(own), name: sheet.name || id });
  return sheet.challenge && nameOf(sheet) === nameOf(before) ? asVariant(copy) : copy;
}

/** Rises with each change, so that whatever shows the library asks again. */
export const libraryVersion = signal(0);

export async function change<T>(...asked: Parameters<typeof request>): Promise<T | undefined> {
  const answer = await orToast(request<T>(...asked));
  libraryVersion.value += 1;
  return answer;
}

export async function keepInLibrary(creatures: object[]): Promise<boolean> {
  return (await change<Api["KeptInLibrary"]>("POST", "/api/library", { creatures })) !== undefined;
}

export async function amendInLibrary(number: number, changes: object): Promise<boolean> {
  return (await change("PATCH", `/api/library/${number}`, { creature: changes })) !== undefined;
}

export function bringBack(number: number): Promise<unknown> {
  return change("POST", `/api/library/${number}/undelete`);
}

export async function deleteFromLibrary(number: number, name: string): Promise<void> {
  if (await change("DELETE", `/api/library/${number}`)) {
    toast(t("deleted", { name }), "info", { label: common("bringBack"), run: () => bringBack(number) });
  }
}
