import { orToast, request } from "../api/client";
import { useTable } from "../api/table";
import type { Command, GmView, Sheet } from "../api/types";
import { dictionary } from "../core/language";
import { FOES } from "../words/sides";
import { Chooser } from "./choosing/Chooser";

const t = dictionary({ title: ["Add creatures", "Добавить существ"] });

/** What is set at the table, and so is in no character sheet's file. */
const OF_THE_TABLE = [
  "side",
  "cells",
  "hidden",
  "notes",
  "dice",
  "reactions",
  "raised_by_dwarves",
  "warm_clothes",
  "sheltered",
  "kit_uses",
  "potions",
];

export function AddDialog({ view, side, onClose }: { view: GmView; side?: string; onClose: () => void }) {
  const table = useTable();
  const seated = Object.values(view.creatures).filter(({ side }) => side !== FOES);
  async function update(id: string, sheet: Sheet) {
    const old = await orToast(request<Sheet>("GET", table.path(`/creatures/${encodeURIComponent(id)}`)));
    if (!old) return false;
    const kept = Object.fromEntries(Object.entries(old).filter(([key]) => OF_THE_TABLE.includes(key)));
    return table.send({ edit: { target: id, sheet: { ...sheet, ...kept } } });
  }
  return (
    <Chooser
      title={t("title")}
      view={view}
      side={side}
      onAdd={(creatures) => table.send({ add: creatures as Command["add"] })}
      heroes={{ seated, update }}
      onClose={onClose}
    />
  );
}
