import { signal } from "@preact/signals";
import { keep, recall } from "../core/storage";

/** The one campaign that shows hints in this browser, and then those that have been dismissed. */
export const lesson = signal(recall("hints")?.split(" ") ?? []);

export function teach(campaign: string, dismissed: string[] = []): void {
  lesson.value = [campaign, ...dismissed];
  keep("hints", lesson.value.join(" "));
}

/** Another example goes on with the lesson, and does not repeat what has been dismissed. */
export function teachOn(campaign: string): void {
  teach(campaign, lesson.value.slice(1));
}
