import { useState } from "preact/hooks";
import { useTable } from "../api/table";
import type { GmView } from "../api/types";
import { Button } from "../ui/Button";
import { BackupsDialog } from "./Backups";
import { RescueDialog } from "./Rescue";
import { t } from "./words";

/** Stands over the GM's screen for as long as the campaign is not being backed up. */
export function TroubleBar({ view: { name, trouble } }: { view: GmView }) {
  const [open, setOpen] = useState<"rescue" | "backups" | null>(null);
  const dialog = { campaign: { id: useTable().id, name }, onChange: () => {}, onClose: () => setOpen(null) };
  return (
    <>
      {trouble && (
        <div class="trouble row" role="alert">
          <p>{trouble.text}</p>
          {trouble.damaged && (
            <>
              <Button kind="primary" onClick={() => setOpen("rescue")}>
                {t("rescueMore")}
              </Button>
              <Button icon="clock" onClick={() => setOpen("backups")}>
                {t("backups")}
              </Button>
            </>
          )}
        </div>
      )}
      {open === "rescue" && <RescueDialog {...dialog} />}
      {open === "backups" && <BackupsDialog {...dialog} />}
    </>
  );
}
