import { address } from "../api/client";
import { toast } from "../core/toasts";
import { common } from "../words/common";
import { type Named, pathOf } from "./paths";

const SAVING_MS = 60_000;

/** A plain link could not say why an export is refused. */
export async function exportCampaign(campaign: Named): Promise<void> {
  try {
    const response = await fetch(address(pathOf(campaign, "/export")));
    if (!response.ok) return toast((await response.json()).message);
    const href = URL.createObjectURL(await response.blob());
    Object.assign(document.createElement("a"), { href, download: `${campaign.name}.hitcells` }).click();
    setTimeout(() => URL.revokeObjectURL(href), SAVING_MS);
  } catch {
    toast(common("unreachable"));
  }
}
