import { useState } from "preact/hooks";
import { orToast, request } from "../api/client";
import type { Api } from "../api/types";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { common } from "../words/common";
import { type DialogProps, pathOf } from "./paths";
import { t } from "./words";

/** Says what a rescue does, and afterwards what it could not find. With a `backup`, it rescues that. */
export function RescueDialog({ campaign, backup, onChange, onClose }: DialogProps & { backup?: string }) {
  const [sent, setSent] = useState(false);
  const [rescued, setRescued] = useState<Api["Rescued"]>();

  async function rescue() {
    setSent(true);
    const route = backup ? `/rescue?backup=${encodeURIComponent(backup)}` : "/rescue";
    setRescued(await orToast(request<Api["Rescued"]>("POST", pathOf(campaign, route))));
    setSent(false);
    onChange();
  }

  const footer = (
    <Button kind="primary" disabled={sent} aria-busy={sent} onClick={rescued ? onClose : rescue}>
      {rescued ? common("close") : t("rescue")}
    </Button>
  );
  return (
    <Dialog title={t("rescueOf", campaign)} footer={footer} onClose={onClose}>
      {rescued ? <Outcome rescued={rescued} /> : <p>{t(backup ? "rescueBackupHint" : "rescueHint")}</p>}
      <p class="muted">{t("rescueKeeps")}</p>
    </Dialog>
  );
}

function Outcome({ rescued: { commands_lost, encounters_lost, present_lost } }: { rescued: Api["Rescued"] }) {
  return (
    <div class="stack" role="status">
      <p>{t(commands_lost + encounters_lost > 0 ? "rescued" : "rescuedWhole")}</p>
      {commands_lost > 0 && <p>{t("commandsLost", { n: commands_lost })}</p>}
      {encounters_lost > 0 && <p>{t("encountersLost", { n: encounters_lost })}</p>}
      {present_lost && <p class="fault">{t("presentLost")}</p>}
    </div>
  );
}
