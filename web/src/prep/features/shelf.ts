import { type Table, useTable } from "../../api/table";
import type { Api, Command, View } from "../../api/types";
import { useFetched } from "../../api/useFetched";
import { keep, recall } from "../../core/storage";
import { toast } from "../../core/toasts";
import { common } from "../../words/common";
import { change, libraryVersion } from "../library";
import { t } from "./words";

export type Homebrew = Api["Homebrew"];
export type Own = Api["OwnFeature"];

/** A feature in the editor. It gets its id when it is first saved. */
export interface Draft {
  id?: string;
  feature: Homebrew;
}

/** The library's and the campaign's. */
export function useOwnFeatures(view?: View) {
  const path = useTable().path("/homebrew");
  return useFetched<Api["OwnFeatures"]>(path, `${view?.revision}/${libraryVersion.value}`);
}

/** A command about one of them, which first brings it into the campaign if it is not there. */
export function about(own: Own, change: Omit<Api["ChangeHomebrew"], "id"> = {}): Command {
  return { homebrew: { id: own.id, ...(!own.here && { define: own.feature }), ...change } };
}

/** Into the library, and into the campaign if that plays with an earlier version. */
export async function saveFeature(table: Table, id: string, feature: Homebrew, known?: Own): Promise<boolean> {
  if (!(await change("POST", "/api/homebrew", { homebrew: { [id]: feature } }))) return false;
  return known?.here || known?.holders?.length ? table.send({ homebrew: { id, define: feature } }) : true;
}

export async function openFile(file: File): Promise<void> {
  const kept = await change<Api["KeptFeatures"]>("POST", "/api/homebrew/file", file);
  if (kept) toast(t("imported", { names: kept.names.slice(0, 10).join(", ") }), "info");
  if (kept?.replaced.length) toast(t("replaced", { names: kept.replaced.slice(0, 10).join(", ") }), "info");
}

export function bringBack(own: Own): Promise<unknown> {
  return change("POST", `/api/homebrew/${own.number}/undelete`);
}

export async function deleteFeature(own: Own): Promise<void> {
  if (await change("DELETE", `/api/homebrew/${own.number}`)) {
    toast(t("wasDeleted", { name: own.name }), "info", { label: common("bringBack"), run: () => bringBack(own) });
  }
}

/** What is being typed outlives a closed dialog and a reload. */
export function rememberDraft(draft: Draft | null): void {
  keep("feature-draft", JSON.stringify(draft));
}

export function unsavedDraft(): Draft | null {
  return JSON.parse(recall("feature-draft") ?? "null");
}
