import { useRef, useState } from "preact/hooks";
import { orToast, request } from "../../api/client";
import { useTable } from "../../api/table";
import type { Api } from "../../api/types";
import { useFetched } from "../../api/useFetched";
import { t } from "./words";

export type Day = Api["PlannedDay"];

/** Every change shows at once and is saved in its turn. One that another tab has overtaken is refused, and taken back. */
export function useDays() {
  const path = useTable().path("/days");
  const stored = useFetched<Api["DayList"]>(path);
  const [edited, setEdited] = useState<Day[] | null>(null);
  const saving = useRef<Promise<unknown>>(Promise.resolve());
  const saved = useRef(new Map<number, Day>());
  const loaded = stored.data?.days;
  const show = (how: (days: Day[]) => Day[]) => setEdited((now) => how(now ?? loaded ?? []));

  function inTurn<T>(job: () => Promise<T>): Promise<T | undefined> {
    const answer = saving.current.then(() => orToast(job()));
    saving.current = answer;
    return answer;
  }

  async function store(day: Day) {
    const was = saved.current.get(day.id) ?? loaded?.find(({ id }) => id === day.id);
    const body = { name: day.name.trim() || t("untitled"), stages: day.stages, was };
    return saved.current.set(day.id, await request<Day>("PUT", `${path}/${day.id}`, body));
  }

  return {
    days: edited ?? loaded,
    error: stored.error,
    saved: () => saving.current,
    async create({ name, stages }: Omit<Day, "id">) {
      const made = await inTurn(() => request<Day>("POST", path, { name: name.trim() || t("untitled"), stages }));
      if (made) {
        saved.current.set(made.id, made);
        show((all) => [...all, made]);
      }
      return made?.id;
    },
    async save(day: Day) {
      show((all) => all.map((old) => (old.id === day.id ? day : old)));
      if (await inTurn(() => store(day))) return;
      saved.current.clear();
      setEdited(null);
      stored.reload();
    },
    async remove({ id }: Day) {
      const done = await inTurn(() => request("DELETE", `${path}/${id}`));
      if (done) show((all) => all.filter((old) => old.id !== id));
      return Boolean(done);
    },
  };
}
