import { render } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { stopped } from "./api/server";
import { Table, TableContext } from "./api/table";
import type { View } from "./api/types";
import { lazy } from "./core/lazy";
import { route } from "./core/router";
import { Summons } from "./seat/Summons";
import { ignoreDoubleTaps } from "./ui/doubleTaps";
import { Refusal, Stopped } from "./ui/Refusal";
import { Toasts } from "./ui/Toasts";
import { common } from "./words/common";

const Home = lazy(async () => (await import("./home/Home")).Home);
const GmScreen = lazy(async () => (await import("./gm/GmScreen")).GmScreen);
const SeatScreen = lazy(async () => (await import("./seat/SeatScreen")).SeatScreen);
const RulesPage = lazy(async () => (await import("./rules/RulesPage")).RulesPage);
const CellSheets = lazy(async () => (await import("./rules/CellSheets")).CellSheets);
const PrintPage = lazy(async () => (await import("./print/PrintPage")).PrintPage);

function App() {
  const [role, id, ...rest] = route.value;
  if (stopped.value) return <Stopped />;
  if (role === "revoked") return <Refusal revoked />;
  const [seat, page] = role === "seat" ? rest : [undefined, ...rest];
  return (
    <>
      {id ? <Campaign key={`${id}/${seat}`} id={id} seat={seat} page={page} /> : <Home />}
      <Toasts />
    </>
  );
}

function Campaign({ id, seat, page }: { id: string; seat?: string; page?: string }) {
  const table = useMemo(() => new Table(id, seat), [id, seat]);
  useEffect(() => table.connect(), [table]);
  const view = table.view.value;
  const refusal = table.refusal.value;
  useEffect(() => {
    document.title = view?.name ? `${view.name} · hitcells` : "hitcells";
    return () => {
      document.title = "hitcells";
    };
  }, [view?.name]);

  if (refusal) return <Refusal revoked={seat !== undefined} why={refusal.message} />;
  if (!view) {
    return (
      <main class="notice" aria-busy>
        <h1>hitcells</h1>
        <p role="status">{common(table.offline.value ? "offline" : "connecting")}</p>
      </main>
    );
  }
  return (
    <TableContext.Provider value={table}>
      <Summons view={view} away={page === "rules" || page === "sheets"}>
        <Page view={view} page={page} />
      </Summons>
      <Connection table={table} />
    </TableContext.Provider>
  );
}

function Page({ view, page }: { view: View; page?: string }) {
  if (page === "rules") return <RulesPage view={view} />;
  if (page === "sheets") return <CellSheets view={view} />;
  if (page === "print" && view.role === "gm") return <PrintPage view={view} />;
  return view.role === "gm" ? <GmScreen view={view} /> : <SeatScreen view={view} />;
}

function Connection({ table }: { table: Table }) {
  return (
    <div role="status" aria-busy={table.sending.value > 0}>
      {table.offline.value && <p class="offline">{common("offline")}</p>}
    </div>
  );
}

ignoreDoubleTaps();
render(<App />, document.body);
