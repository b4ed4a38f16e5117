import { orToast, request } from "../api/client";
import { SERVER } from "../api/server";
import type { Api } from "../api/types";
import { Button } from "../ui/Button";
import { type Choices, Select } from "../ui/fields";
import { Icon } from "../ui/Icon";
import { t } from "./words";

interface Props {
  hosting: Api["Hosting"];
  /** The address that the links carry, or none for the usual one. */
  network: string;
  onNetwork: (network: string) => void;
  onChange: () => void;
}

/** Who can reach the table, by which address, and what to try when a phone cannot. */
export function WaysIn({ hosting: { lan, networks, public_url }, network, onNetwork, onChange }: Props) {
  const letIn = (lan: boolean) => orToast(request("PATCH", SERVER, { lan })).then(onChange);

  if (!lan && !public_url) {
    return (
      <div class="seats-ways shut">
        <p class="grow">
          <b>{t("shut")}</b> {t("firewall")}
        </p>
        <Button kind="primary" icon="phone" onClick={() => letIn(true)}>
          {t("letIn")}
        </Button>
      </div>
    );
  }

  const ways: Choices<string> = [
    ...(public_url ? [["", public_url] as const] : []),
    ...(lan ? networks.map(({ name, address }) => [address, `${address} · ${name}`] as const) : []),
  ];
  const [first] = ways;
  return (
    <div class={first ? "seats-ways" : "seats-ways shut"}>
      <div class="row grow">
        {first && <Icon name="check" />}
        <span>{t(first ? "linksLead" : "noNetwork")}</span>
        {ways.length > 1 ? (
          <Select label={t("network")} choices={ways} value={network} onChange={onNetwork} />
        ) : (
          <b>{first?.[1]}</b>
        )}
        {!first && <Button onClick={onChange}>{t("lookAgain")}</Button>}
      </div>
      <Button kind="quiet" onClick={() => letIn(!lan)}>
        {t(lan ? "shutOut" : "letInToo")}
      </Button>
      {lan && first && (
        <details>
          <summary>{t("trouble")}</summary>
          <ul>
            <li>{t("troubleNetwork")}</li>
            <li>{t("troubleFirewall")}</li>
            <li>{t("troubleVpn")}</li>
          </ul>
        </details>
      )}
    </div>
  );
}
