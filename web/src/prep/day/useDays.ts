import { useRef } from "preact/hooks";
import { request } from "../../api/client";
import { useTable } from "../../api/table";
import type { Api } from "../../api/types";
import { useFetched } from "../../api/useFetched";
import { savedName, useSavedList } from "../useSavedList";

export type Day = Api["PlannedDay"];

/** A change that another tab has overtaken is refused, and taken back. */
export function useDays() {
  const path = useTable().path("/days");
  const stored = useFetched<Api["DayList"]>(path);
  const loaded = stored.data?.days;
  const { list, show, inTurn, saved, takeBack } = useSavedList(loaded, stored.reload);
  const lastSaved = useRef(new Map<number, Day>());

  async function store(day: Day) {
    const was = lastSaved.current.get(day.id) ?? loaded?.find(({ id }) => id === day.id);
    const body = { name: savedName(day.name), stages: day.stages, was };
    return lastSaved.current.set(day.id, await request<Day>("PUT", `${path}/${day.id}`, body));
  }

  return {
    days: list,
    error: stored.error,
    saved,
    async create({ name, stages }: Omit<Day, "id">) {
      const made = await inTurn(() => request<Day>("POST", path, { name: savedName(name), stages }));
      if (made) {
        lastSaved.current.set(made.id, made);
        show((all) => [...all, made]);
      }
      return made?.id;
    },
    async save(day: Day) {
      show((all) => all.map((old) => (old.id === day.id ? day : old)));
      if (await inTurn(() => store(day))) return;
      lastSaved.current.clear();
      takeBack();
    },
    async remove({ id }: Day) {
      const done = await inTurn(() => request("DELETE", `${path}/${id}`));
      if (done) show((all) => all.filter((old) => old.id !== id));
      return Boolean(done);
    },
  };
}
