import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { orToast, request } from "../api/client";
import type { Api } from "../api/types";
import { gmLink, go } from "../core/router";
import { toast } from "../core/toasts";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { common } from "../words/common";
import { BackupsDialog } from "./Backups";
import { CreateDialog, RenameDialog } from "./dialogs";
import { exportCampaign } from "./exporting";
import { CAMPAIGNS, pathOf } from "./paths";
import { RescueDialog } from "./Rescue";
import { t, when } from "./words";

type Summary = Api["Summary"];

const ROOM_FOR_A_NAME = 150;

function hasNamesake({ id, name }: Summary, all: Summary[]): boolean {
  return all.some((other) => other.name === name && other.id !== id);
}

/** An imported copy that stands beside its original says which it is. */
async function tellApart(id: string): Promise<void> {
  const { campaigns } = await request<Api["CampaignList"]>("GET", CAMPAIGNS);
  const copy = campaigns.find((each) => each.id === id);
  if (!copy || !hasNamesake(copy, campaigns)) return;
  const name = [...copy.name].slice(0, ROOM_FOR_A_NAME).join("");
  await request("PATCH", pathOf(copy), { name: t("importedCopy", { name }) });
}

export function Campaigns({ list, reload }: { list: Api["CampaignList"]; reload: () => void }) {
  const [creating, setCreating] = useState(false);
  const [importing, setImporting] = useState(false);
  const chooser = useRef<HTMLInputElement>(null);
  const facts = (campaign: Summary) => <Facts campaign={campaign} list={list} />;

  async function take(input: HTMLInputElement) {
    const file = input.files?.[0];
    if (!file) return;
    setImporting(true);
    const made = await orToast(request<Api["Created"]>("POST", `${CAMPAIGNS}/import`, file));
    if (made) await orToast(tellApart(made.id));
    setImporting(false);
    // Or else the same file could not be chosen twice.
    input.value = "";
    if (made) toast(t("imported"), "info", { label: t("open"), run: () => go(gmLink(made.id)) });
    reload();
  }

  async function undelete(campaign: Summary) {
    await orToast(request("POST", pathOf(campaign, "/undelete")));
    reload();
  }

  async function remove(campaign: Summary) {
    if (await orToast(request("DELETE", pathOf(campaign))))
      toast(t("wasDeleted", campaign), "info", { label: common("bringBack"), run: () => undelete(campaign) });
    reload();
  }

  return (
    <section class="stack">
      <div class="row">
        <h2 class="home-title">{t("own")}</h2>
        <Button icon="upload" label={t("importHint")} disabled={importing} onClick={() => chooser.current?.click()}>
          {t("import")}
        </Button>
        <Button kind="primary" icon="plus" onClick={() => setCreating(true)}>
          {t("create")}
        </Button>
        <input ref={chooser} type="file" hidden onChange={(event) => take(event.currentTarget)} />
      </div>
      {list.campaigns.length === 0 ? (
        <p class="muted">{t("noneYet")}</p>
      ) : (
        <ul class="panel campaigns">
          {list.campaigns.map((campaign) => (
            <Row key={campaign.id} campaign={campaign} onChange={reload} onDelete={() => remove(campaign)}>
              {facts(campaign)}
            </Row>
          ))}
        </ul>
      )}
      {list.deleted.length > 0 && (
        <details class="home-deleted">
          <summary>{t("deleted", { n: list.deleted.length })}</summary>
          <ul class="panel campaigns">
            {list.deleted.map((campaign) => (
              <li key={campaign.id}>
                <div class="campaign">{facts(campaign)}</div>
                <Button icon="undo" onClick={() => undelete(campaign)}>
                  {common("bringBack")}
                </Button>
              </li>
            ))}
          </ul>
        </details>
      )}
      {creating && <CreateDialog presets={list.presets} onClose={() => setCreating(false)} />}
    </section>
  );
}

interface RowProps {
  campaign: Summary;
  onChange: () => void;
  onDelete: () => void;
  children: ComponentChildren;
}

function Row({ campaign, onChange, onDelete, children }: RowProps) {
  const [open, setOpen] = useState<Element | "rename" | "backups" | "rescue" | null>(null);
  const dialog = { campaign, onChange, onClose: () => setOpen(null) };
  return (
    <li>
      {campaign.problem ? (
        <div class="campaign">
          {children}
          <p class="fault prose">{campaign.problem}</p>
          {campaign.damaged && (
            <Button kind="primary" onClick={() => setOpen("rescue")}>
              {t("rescueMore")}
            </Button>
          )}
          <Button icon="clock" onClick={() => setOpen("backups")}>
            {t("backups")}
          </Button>
          {campaign.opens && (
            <a class="button" href={gmLink(campaign.id)}>
              {t("open")}
            </a>
          )}
        </div>
      ) : (
        <a class="campaign" href={gmLink(campaign.id)}>
          {children}
        </a>
      )}
      <Button kind="quiet" icon="dots" label={t("more", campaign)} onClick={(event) => setOpen(event.currentTarget)} />
      {open instanceof Element && (
        <Dialog title={campaign.name} size="small" class="campaign-menu" anchor={open} onClose={dialog.onClose}>
          {!campaign.problem && (
            <>
              <Button kind="quiet" icon="edit" onClick={() => setOpen("rename")}>
                {t("rename")}
              </Button>
              <Button kind="quiet" icon="download" onClick={() => exportCampaign(campaign).then(onChange)}>
                {t("export")}
              </Button>
            </>
          )}
          <Button kind="quiet" icon="clock" onClick={() => setOpen("backups")}>
            {t("backups")}
          </Button>
          <Button
            kind="quiet"
            class="danger"
            icon="trash"
            onClick={() => {
              setOpen(null);
              onDelete();
            }}
          >
            {t("delete")}
          </Button>
        </Dialog>
      )}
      {open === "rename" && <RenameDialog {...dialog} />}
      {open === "rescue" && <RescueDialog {...dialog} />}
      {open === "backups" && <BackupsDialog {...dialog} />}
    </li>
  );
}

function Facts({ campaign, list: { presets, campaigns } }: { campaign: Summary; list: Api["CampaignList"] }) {
  const { name, problem, opens, fighting, creatures, changed, preset } = campaign;
  const rules = presets.find(({ id }) => id === preset)?.title;
  return (
    <>
      <span class="name">{name}</span>
      {hasNamesake(campaign, campaigns) && <span class="chip">{campaign.id}</span>}
      {problem && <span class="chip bad">{t(opens ? "damaged" : "shut")}</span>}
      {fighting && (
        <span class="chip warn">
          <Icon name="sword" /> {t("fighting")}
        </span>
      )}
      <span class="muted campaign-facts">
        {[rules, opens && t("creatures", { n: creatures }), changed > 0 && when(changed)].filter(Boolean).join(" · ")}
      </span>
    </>
  );
}
