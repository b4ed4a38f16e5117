import { useEffect, useRef, useState } from "preact/hooks";
import { orToast, request } from "../api/client";
import { useTable } from "../api/table";
import { toggled } from "../core/lists";
import { Dialog } from "../ui/Dialog";
import { type Arrange, Editor, TakeOff } from "./Editor";
import { type Board, placed } from "./squares";
import { t } from "./words";

/** Every change is saved as it is made. One that has no board yet gets its sides set out. */
export function EncounterBoard({ id, name, onClose }: { id: number; name: string; onClose: () => void }) {
  const path = useTable().path(`/encounters/${id}/board`);
  const [board, setBoard] = useState<Board>();
  const [selected, select] = useState<string[]>([]);
  const queue = useRef<Promise<unknown>>(Promise.resolve());

  const arrange: Arrange = (command) => {
    const sent = queue.current.then(async () => {
      const changed = await orToast(request<Board>("POST", path, command));
      if (changed && command.board?.afresh) onClose();
      else if (changed) setBoard(changed);
      return changed !== undefined;
    });
    queue.current = sent;
    return sent;
  };

  useEffect(() => {
    orToast(request<Board>("GET", path)).then((stored) => {
      if (!stored) onClose();
      else if (placed(stored).length + stored.walls.length + stored.rough.length > 0 || stored.picture)
        setBoard(stored);
      else arrange({ set_out: {} });
    });
  }, [path]);

  if (!board) return null;
  return (
    <Dialog title={t("ofEncounter", { name })} class="board-dialog" onClose={onClose}>
      <Editor
        {...{ board, selected, arrange }}
        onSelect={select}
        onPoint={(pointed, adding) => select(adding ? toggled(selected, pointed) : [pointed])}
      >
        <p class="board-words hint">{t("dragHint")}</p>
        <TakeOff {...{ board, selected, arrange }} />
      </Editor>
    </Dialog>
  );
}
