import { signal } from "@preact/signals";
import { orToast, request } from "../api/client";
import type { Api } from "../api/types";
import { dictionary } from "../core/language";
import { toast } from "../core/toasts";
import { common } from "../words/common";

const t = dictionary({
  deleted: ["Deleted from the library: {name}", "Удалено из библиотеки: {name}"],
});

/** Rises with each change, so that whatever shows the library asks again. */
export const libraryVersion = signal(0);

async function change<T>(...asked: Parameters<typeof request>): Promise<T | undefined> {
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
