import { useState } from "preact/hooks";
import { orToast, request } from "../api/client";
import { SERVER, stopped, tokenChanges } from "../api/server";
import type { Api } from "../api/types";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { common } from "../words/common";
import { CopyLink } from "./CopyLink";
import { t } from "./words";

/** What the GM does to the server itself. Neither can be undone from here, so both ask first. */
export function ServerTools() {
  const [asking, setAsking] = useState<"stop" | "replace" | null>(null);
  const [link, setLink] = useState<string>();

  async function stop() {
    if (await orToast(request("POST", `${SERVER}/stop`))) stopped.value = true;
  }

  async function replace() {
    setAsking(null);
    const made = await orToast(request<Api["GmLink"]>("POST", `${SERVER}/token`));
    if (made) tokenChanges.value += 1;
    setLink(made?.url);
  }

  return (
    <div class="row server-tools">
      <Button kind="quiet" icon="lock" onClick={() => setAsking("replace")}>
        {t("replace")}
      </Button>
      <Button kind="quiet" icon="power" onClick={() => setAsking("stop")}>
        {t("stop")}
      </Button>
      {asking && (
        <Dialog
          title={t(asking)}
          size="small"
          onClose={() => setAsking(null)}
          footer={
            <>
              <Button onClick={() => setAsking(null)}>{common("cancel")}</Button>
              <Button kind="primary" onClick={asking === "stop" ? stop : replace}>
                {t(`${asking}Yes`)}
              </Button>
            </>
          }
        >
          <p>{t(`${asking}Hint`)}</p>
        </Dialog>
      )}
      {link && (
        <Dialog title={t("replaced")} size="small" onClose={() => setLink(undefined)}>
          <p>{t("replacedHint")}</p>
          <CopyLink url={link} />
        </Dialog>
      )}
    </div>
  );
}
