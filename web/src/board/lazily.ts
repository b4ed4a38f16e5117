/** A table without a board never loads its code. */
import { lazy } from "../core/lazy";

export const BoardMap = lazy(async () => (await import("./BoardMap")).BoardMap);
export const EncounterBoard = lazy(async () => (await import("./EncounterBoard")).EncounterBoard);
export const GmBoard = lazy(async () => (await import("./GmBoard")).GmBoard);
export const PickerBoard = lazy(async () => (await import("./PickerBoard")).PickerBoard);
export const SeatBoard = lazy(async () => (await import("./SeatBoard")).SeatBoard);
