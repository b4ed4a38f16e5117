import { render } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { Table, TableContext } from "./api/table";
import type { View } from "./api/types";
import { lazy } from "./core/lazy";
import { route } from "./core/router";
import { ignoreDoubleTaps } from "./ui/doubleTaps";
import { Preferences } from "./ui/Preferences";
import { Toasts } from "./ui/Toasts";
import { common } from "./words/common";

const Home = lazy(async () => (await import("./home/Home")).Home);
const GmScreen = lazy(async () => (await import("./gm/GmScreen")).GmScreen);
const SeatScreen = lazy(async () => (await import("./seat/SeatScreen")).SeatScreen);
const RulesPage = lazy(async () => (await import("./rules/RulesPage")).RulesPage);
const CellSheets = lazy(async () => (await import("./rules/CellSheets")).CellSheets);

function App() {
  const [role, id, ...rest] = route.value;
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

  if (refusal || !view) {
    return (
      <main class="notice" aria-busy={!refusal}>
        <h1>hitcells</h1>
        <p role="status">{refusal?.message ?? common(table.offline.value ? "offline" : "connecting")}</p>
        {refusal && seat === undefined && <a href="#/">{common("campaigns")}</a>}
        {refusal && <Preferences />}
      </main>
    );
  }
  return (
    <TableContext.Provider value={table}>
      <Page view={view} page={page} />
      <Connection table={table} />
    </TableContext.Provider>
  );
}

function Page({ view, page }: { view: View; page?: string }) {
  if (page === "rules") return <RulesPage view={view} />;
  if (page === "sheets") return <CellSheets view={view} />;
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
