import { useLayoutEffect, useMemo } from "preact/hooks";
import { useTable } from "../api/table";
import type { GmView } from "../api/types";
import { GmBoard } from "../board/lazily";
import { TroubleBar } from "../home/TroubleBar";
import { Log } from "../table/Log";
import { classes } from "../ui/classes";
import { Dock } from "./Dock";
import { cardOf, Desk, DeskContext, layout } from "./desk";
import { Dialogs } from "./dialogs/Dialogs";
import { Hints } from "./Hints";
import { useHotkeys } from "./hotkeys";
import { Now } from "./Now";
import { Roster } from "./Roster";
import { TopBar } from "./TopBar";

export function GmScreen({ view }: { view: GmView }) {
  const table = useTable();
  const desk = useMemo(() => new Desk(table), [table]);
  useHotkeys(desk);
  const shown = view.board ? layout.value : "cards";

  // The selection follows the turn, unless an amount is being typed for it.
  useLayoutEffect(() => {
    if (view.whose_turn === null || desk.engaged) return;
    desk.selection.value = [view.whose_turn];
    cardOf(view.whose_turn)?.scrollIntoView({ block: "nearest" });
  }, [desk, view.whose_turn]);

  return (
    <DeskContext.Provider value={desk}>
      <main class={classes("gm", view.board && `shows-${shown}`)} data-revision={view.revision}>
        <TroubleBar view={view} />
        <TopBar view={view} />
        {shown !== "board" && <Roster key={shown} view={view} />}
        {view.board && shown !== "cards" && <GmBoard view={view} board={view.board} />}
        <div class="rail">
          <Now view={view} />
          <Hints view={view} />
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
