import { useLayoutEffect, useMemo } from "preact/hooks";
import { useTable } from "../api/table";
import type { GmView } from "../api/types";
import { TroubleBar } from "../home/TroubleBar";
import { Log } from "../table/Log";
import { Dock } from "./Dock";
import { cardOf, Desk, DeskContext } from "./desk";
import { Dialogs } from "./dialogs/Dialogs";
import { useHotkeys } from "./hotkeys";
import { Now } from "./Now";
import { Roster } from "./Roster";
import { TopBar } from "./TopBar";

export function GmScreen({ view }: { view: GmView }) {
  const table = useTable();
  const desk = useMemo(() => new Desk(table), [table]);
  useHotkeys(desk);

  // The selection follows the turn, unless an amount is being typed for it.
  useLayoutEffect(() => {
    if (view.whose_turn === null || desk.engaged) return;
    desk.selection.value = [view.whose_turn];
    cardOf(view.whose_turn)?.scrollIntoView({ block: "nearest" });
  }, [desk, view.whose_turn]);

  return (
    <DeskContext.Provider value={desk}>
      <main class="gm" data-revision={view.revision}>
        <TroubleBar view={view} />
        <TopBar view={view} />
        <Roster view={view} />
        <div class="rail">
          <Now view={view} />
          <div class="panel rail-log">
            <Log view={view} />
          </div>
        </div>
        <Dock view={view} />
      </main>
      <Dialogs view={view} />
    </DeskContext.Provider>
  );
}
