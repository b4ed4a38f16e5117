import { useState } from "preact/hooks";
import { address, orToast, request } from "../api/client";
import { SERVER } from "../api/server";
import { together, useTable } from "../api/table";
import type { Api, GmView } from "../api/types";
import { useFetched } from "../api/useFetched";
import { toggled } from "../core/lists";
import { toast } from "../core/toasts";
import { Button } from "../ui/Button";
import { classes } from "../ui/classes";
import { Dialog } from "../ui/Dialog";
import { Checkbox } from "../ui/fields";
import { Icon } from "../ui/Icon";
import { PARTY } from "../words/sides";
import { CopyLink } from "./CopyLink";
import { ServerTools } from "./ServerTools";
import { WaysIn } from "./WaysIn";
import { t } from "./words";

type Seat = Api["SeatLink"];

/** A line of the list: a seat, or those who could have one. No creatures means a shared screen. */
interface Place {
  creatures: string[];
  seat?: Seat;
}

/** The heroes in roster order, whether seated or not, so that no line moves under the pointer. */
function placesAt(view: GmView, seats: Seat[]): Place[] {
  const heroes = view.roster.filter((id) => view.creatures[id]?.side === PARTY);
  const spare = new Set(seats);
  const placeOf = (creatures: string[]): Place => {
    const seat = seats.find((each) => each.gone.length === 0 && String(each.creatures) === String(creatures));
    if (seat) spare.delete(seat);
    return { creatures, seat };
  };
  const usual = [...heroes.map((id) => placeOf([id])), placeOf([])];
  return [...usual, ...[...spare].map((seat) => ({ creatures: seat.creatures, seat }))];
}

export function SeatsDialog({ view, onClose }: { view: GmView; onClose: () => void }) {
  const table = useTable();
  const { data: hosting, error: hostingError, reload: reloadHosting } = useFetched<Api["Hosting"]>(SERVER);
  const [network, setNetwork] = useState("");
  const linking = (route: string) => table.path(`${route}?network=${network}`);
  const { data, error, reload } = useFetched<Api["SeatList"]>(linking("/seats"), hosting);
  const ready = hosting && data; // Together, or the list would move under the pointer.
  const fault = error ?? hostingError;
  const [shown, setShown] = useState<Seat | "several" | null>(null);
  const [making, setMaking] = useState(false);
  const nameOf = (creatures: string[], gone: string[] = []) =>
    creatures.map((id) => (!gone.includes(id) && view.creatures[id]?.name) || t("gone")).join(", ") || t("tv");

  async function show({ creatures, seat }: Place) {
    if (seat) return setShown(seat);
    // The list may not have the seat that was made a moment ago.
    if (
      making ||
      (shown && shown !== "several" && shown.gone.length === 0 && String(shown.creatures) === String(creatures))
    )
      return;
    setMaking(true);
    const made = await orToast(request<Seat>("POST", linking("/seats"), { creatures }));
    if (made) setShown(made);
    // A player decides their own reactions.
    const unasked = made ? creatures.filter((id) => view.creatures[id]?.reactions === "always") : [];
    if (unasked.length > 0) table.send(together(unasked.map((target) => ({ set: { target, reactions: "ask" } }))));
    setMaking(false);
    reload();
  }

  async function revoke(seat: Seat) {
    if (!(await orToast(request("DELETE", table.path(`/seats/${seat.id}`))))) return;
    toast(t("revoked", { name: nameOf(seat.creatures, seat.gone) }), "info");
    setShown(null);
    reload();
  }

  return (
    <Dialog title={t("title")} class="seats" onClose={onClose} footer={<ServerTools />}>
      {fault && <p class="fault">{fault.message}</p>}
      {hosting && <WaysIn hosting={hosting} network={network} onNetwork={setNetwork} onChange={reloadHosting} />}
      <div class="seats-body">
        <div class="seats-list">
          {(ready ? placesAt(view, data.seats) : []).map((place, index) => (
            <button
              key={index}
              type="button"
              class="pick"
              aria-pressed={shown !== null && shown !== "several" && shown.id === place.seat?.id}
              onClick={() => show(place)}
            >
              <Icon name={place.creatures.length > 0 ? "phone" : "screen"} />
              <span class="pick-name">{nameOf(place.creatures, place.seat?.gone)}</span>
              <span class={place.seat ? "hint seated" : "hint"}>{t(place.seat ? "hasLink" : "invite")}</span>
            </button>
          ))}
          {ready && view.roster.length > 0 && (
            <button type="button" class="pick" aria-pressed={shown === "several"} onClick={() => setShown("several")}>
              <Icon name="plus" />
              <span class="grow">{t("several")}</span>
            </button>
          )}
        </div>
        {shown === null && <p class="seats-detail muted">{t("pick")}</p>}
        {shown === "several" && <Several view={view} onMake={(creatures) => show({ creatures })} />}
        {shown && shown !== "several" && (
          <Invitation
            key={shown.id}
            seat={data?.seats.find(({ id }) => id === shown.id) ?? shown}
            remote={Boolean(hosting?.public_url) && !(hosting?.lan && network)}
            name={nameOf(shown.creatures, shown.gone)}
            onRevoke={() => revoke(shown)}
          />
        )}
      </div>
    </Dialog>
  );
}

interface Invited {
  seat: Seat;
  name: string;
  /** The link works from anywhere. */
  remote: boolean;
  onRevoke: () => void;
}

function Invitation({ seat, name, remote, onRevoke }: Invited) {
  const { hostname } = new URL(seat.url);
  const local = ["127.0.0.1", "localhost", "[::1]"].includes(hostname);
  // The code is asked for by the link's own host, so the two never differ.
  const code = address(useTable().path(`/seats/${seat.id}/qr.svg?network=${hostname}`));
  return (
    <div class="seats-detail">
      <h3>{name}</h3>
      <img src={code} class={classes(local && "useless")} alt={t("code", { name })} />
      <p class="hint">{t(local ? "local" : remote ? "send" : "scan")}</p>
      {seat.creatures.length === 0 && <p class="hint">{t("watch")}</p>}
      <CopyLink url={seat.url}>
        <a class="button" href={seat.url} target="_blank" rel="noreferrer">
          {t("open")}
        </a>
        <Button kind="danger" onClick={onRevoke}>
          {t("revoke")}
        </Button>
      </CopyLink>
    </div>
  );
}

function Several({ view, onMake }: { view: GmView; onMake: (creatures: string[]) => void }) {
  const [picked, setPicked] = useState<string[]>([]);
  return (
    <div class="seats-detail">
      <div class="seats-creatures">
        {view.roster.map((id) => (
          <Checkbox key={id} value={picked.includes(id)} onChange={() => setPicked(toggled(picked, id))}>
            {view.creatures[id]?.name}
          </Checkbox>
        ))}
      </div>
      <Button kind="primary" disabled={picked.length === 0} onClick={() => onMake(picked)}>
        {t("makeSeat")}
      </Button>
    </div>
  );
}
