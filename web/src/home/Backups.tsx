import { useState } from "preact/hooks";
import { orToast, request } from "../api/client";
import type { Api } from "../api/types";
import { useFetched } from "../api/useFetched";
import { toast } from "../core/toasts";
import { clockText } from "../table/Moment";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { type DialogProps, pathOf } from "./paths";
import { RescueDialog } from "./Rescue";
import { t, when } from "./words";

type Backup = Api["Backup"];

export function BackupsDialog({ campaign, onChange, onClose }: DialogProps) {
  const { data, error } = useFetched<Api["BackupList"]>(pathOf(campaign, "/backups"));
  const [sent, setSent] = useState(false);
  const [rescuing, setRescuing] = useState<string>();

  async function restore({ name, made }: Backup) {
    setSent(true);
    const done = await orToast(request("POST", pathOf(campaign, `/backups/${encodeURIComponent(name)}/restore`)));
    setSent(false);
    if (!done) return;
    onChange();
    onClose();
    toast(t("restored", { when: when(made, "medium") }), "info");
  }

  if (rescuing) return <RescueDialog campaign={campaign} backup={rescuing} onChange={onChange} onClose={onClose} />;
  return (
    <Dialog title={t("backupsOf", campaign)} class="backups" onClose={onClose}>
      <p class="muted">{t("backupsHint")}</p>
      {error && <p class="fault">{error.message}</p>}
      {!data && !error && <p class="muted">{t("checking")}</p>}
      {data?.backups.length === 0 && <p>{t("noBackups")}</p>}
      <ul aria-busy={sent || (!data && !error)}>
        {data?.backups.map((backup) => (
          <li key={backup.name}>
            <About backup={backup} />
            {backup.damaged ? (
              <Button onClick={() => setRescuing(backup.name)}>{t("rescueMore")}</Button>
            ) : (
              <Button disabled={sent || backup.problem !== null} onClick={() => restore(backup)}>
                {t("restore")}
              </Button>
            )}
          </li>
        ))}
      </ul>
    </Dialog>
  );
}

function About({ backup: { made, occasion, holds, problem, damaged } }: { backup: Backup }) {
  return (
    <div class="grow">
      <div class="row">
        <strong>{when(made, "medium")}</strong>
        {occasion && <span class="chip">{t(occasion === "deleted" ? "before-delete" : occasion)}</span>}
        {damaged && <span class="chip bad">{t("damaged")}</span>}
      </div>
      {problem && !damaged && <p class="fault">{problem}</p>}
      {holds && (
        <>
          <p>
            {[
              clockText(holds.clock),
              holds.round !== null && t("fightRound", { n: holds.round }),
              t("creatures", { n: holds.creatures }),
            ]
              .filter(Boolean)
              .join(" · ")}
          </p>
          <p class="backup-party">
            {holds.party.map(({ name, hp, max_hp }, place) => (
              <span key={place}>
                {name} {hp}/{max_hp}
              </span>
            ))}
          </p>
          {holds.log.map((line, place) => (
            <p key={place} class="hint backup-line" title={line}>
              {line}
            </p>
          ))}
        </>
      )}
    </div>
  );
}
