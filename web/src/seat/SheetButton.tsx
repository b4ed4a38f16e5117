import { useState } from "preact/hooks";
import { useTable } from "../api/table";
import type { Api, CreatureView } from "../api/types";
import { useFetched } from "../api/useFetched";
import { StatBlock } from "../prep/StatBlock";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { t } from "./words";

/** Opens a player's own sheet, with the texts of its features and spells. */
export function SheetButton({ hero, brief }: { hero: CreatureView; brief?: boolean }) {
  const label = t(Object.keys(hero.slots).length > 0 ? "sheetAndSpells" : "sheet");
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon="book" kind={brief ? "quiet" : undefined} label={label} onClick={() => setOpen(true)}>
        {brief ? undefined : label}
      </Button>
      {open && <SheetDialog hero={hero} onClose={() => setOpen(false)} />}
    </>
  );
}

function SheetDialog({ hero, onClose }: { hero: CreatureView; onClose: () => void }) {
  const path = useTable().path(`/creatures/${encodeURIComponent(hero.id)}?in_words=true`);
  const { data, error } = useFetched<Api["StatBlock"]>(path);
  return (
    <Dialog title={hero.name} class="stat-dialog own-sheet" onClose={onClose}>
      {error && <p class="fault">{error.message}</p>}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it. */}
      <div tabIndex={0} data-autofocus class="stat-holder" aria-busy={!data && !error}>
        {data && <StatBlock block={data} named={false} />}
      </div>
    </Dialog>
  );
}
