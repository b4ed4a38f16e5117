import { ApiError, request, requestId } from "../api/client";
import { useTable } from "../api/table";
import type { Api } from "../api/types";
import { useFetched } from "../api/useFetched";
import { dictionary } from "../core/language";
import { type Band, bandsOf, creaturesOf } from "./bands";
import { savedName, useSavedList } from "./useSavedList";

const t = dictionary({
  gone: [
    "That had been changed or deleted in another tab, so this was not saved.",
    "Это успели изменить или удалить в другой вкладке, поэтому правка не сохранена.",
  ],
});

export type Surprised = NonNullable<Api["Encounter"]["surprised"]>;

export interface Plan {
  id: number;
  name: string;
  bands: Band[];
  surprised: Surprised;
}

/** It is made on the plan that is shown, and again on the stored one. It gives nothing if its subject is gone. */
export type Change = (plan: Plan) => Plan | undefined;

const planOf = ({ id, name, creatures, surprised = "nobody" }: Api["Encounter"]): Plan => ({
  id,
  name,
  bands: bandsOf(creatures),
  surprised,
});

const bodyOf = ({ name, bands, surprised }: Omit<Plan, "id">) => ({
  name: savedName(name),
  creatures: creaturesOf(bands),
  surprised,
});

export function usePlans() {
  const path = useTable().path("/encounters");
  const stored = useFetched<Api["EncounterList"]>(path);
  const { list, show, inTurn, saved, takeBack } = useSavedList(stored.data?.encounters.map(planOf), stored.reload);
  const showOne = (id: number, change: Change) =>
    show((all) => all.map((old) => (old.id === id && change(old)) || old));

  async function latest(id: number): Promise<Api["Encounter"]> {
    const found = (await request<Api["EncounterList"]>("GET", path)).encounters.find((each) => each.id === id);
    if (!found) throw new ApiError(t("gone"), 404);
    return found;
  }

  async function store(id: number, change: Change): Promise<Plan> {
    const was = await latest(id);
    const plan = change(planOf(was));
    if (!plan) throw new ApiError(t("gone"), 409);
    await request("PUT", `${path}/${id}`, { ...bodyOf(plan), was });
    return plan;
  }

  return {
    plans: list,
    error: stored.error,
    saved,
    async create({ ground, ...plan }: Omit<Plan, "id"> & { ground?: Pick<Api["Encounter"], "board" | "places"> }) {
      const made = await inTurn(() => request<Api["Encounter"]>("POST", path, { ...bodyOf(plan), ...ground }));
      if (made) show((all) => [...all, { ...plan, id: made.id }]);
      return made?.id;
    },
    /** Gives the plan as it is stored, with whatever another tab has done to it. */
    async save(id: number, change: Change) {
      showOne(id, change);
      const turn = inTurn(() => store(id, change));
      const plan = await turn;
      if (!plan) {
        takeBack();
      } else if (saved() === turn) {
        // The name may be in the middle of being typed, with a space at its end.
        showOne(id, ({ name }) => ({ ...plan, name: savedName(name) === plan.name ? name : plan.name }));
      }
      return plan;
    },
    /** Gives these bands their numbers and their health, and returns the way to take that back. */
    async refit(id: number, bands: Api["Band"][]) {
      async function write(method: "PATCH" | "PUT", body: object) {
        const stored = await request<Api["Encounter"]>(method, `${path}/${id}`, body);
        showOne(id, () => planOf(stored));
        return stored;
      }
      return inTurn(async () => {
        const { name, creatures, places = {} } = await latest(id);
        const was = await write("PATCH", { bands });
        return () => inTurn(() => write("PUT", { name, creatures, places, was }));
      });
    },
    /** Gives what was removed. */
    async remove(id: number) {
      const removed = await inTurn(async () => {
        const was = await latest(id);
        await request("DELETE", `${path}/${id}`);
        return { ...planOf(was), ground: { board: was.board, places: was.places } };
      });
      if (removed) show((all) => all.filter((old) => old.id !== id));
      return removed;
    },
    start: (id: number, how: Api["EncounterStart"]) =>
      inTurn(() => request("POST", `${path}/${id}/start`, { request_id: requestId(), ...how })),
  };
}
