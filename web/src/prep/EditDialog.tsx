import { useTable } from "../api/table";
import type { GmView, Sheet } from "../api/types";
import { useFetched } from "../api/useFetched";
import { Dialog } from "../ui/Dialog";
import { SheetEditor } from "./editor/SheetEditor";

/** The sheet of a creature at the table. Saving is one act, and keeps what its player has switched meanwhile. */
export function EditDialog({ view, id, onClose }: { view: GmView; id: string; onClose: () => void }) {
  const table = useTable();
  const { data, error } = useFetched<Sheet>(table.path(`/creatures/${encodeURIComponent(id)}`));
  const save = (_: Sheet, changes: Sheet) => table.send({ edit: { target: id, sheet: changes }, merge: true });
  if (data) {
    const draftKey = `${table.id}/creature/${id}`;
    return <SheetEditor seated view={view} id={id} sheet={data} draftKey={draftKey} onSave={save} onClose={onClose} />;
  }
  if (!error) return null;
  return (
    <Dialog title={view.creatures[id]?.name ?? id} size="small" onClose={onClose}>
      <p class="fault">{error.message}</p>
    </Dialog>
  );
}
