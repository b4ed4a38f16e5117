import { useState } from "preact/hooks";
import { orToast, request } from "../api/client";
import type { Api } from "../api/types";
import { gmLink, go } from "../core/router";
import { Option, PresetChoice } from "../rules/PresetChoice";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Field, Group, TextInput } from "../ui/fields";
import { common } from "../words/common";
import { CAMPAIGNS, type DialogProps, pathOf } from "./paths";
import { t } from "./words";

export function CreateDialog({ presets, onClose }: { presets: Api["PresetView"][]; onClose: () => void }) {
  const [name, setName] = useState("");
  const [preset, setPreset] = useState("combined");
  const [cells, setCells] = useState<"twelve" | "book">("twelve");
  const hasCells = presets.some(({ id, has_cells }) => id === preset && has_cells);
  const [sent, setSent] = useState(false);

  async function create() {
    setSent(true);
    const rules = hasCells ? { preset, monster_cells: cells } : preset;
    const made = await orToast(request<Api["Created"]>("POST", CAMPAIGNS, { name: name.trim() || undefined, rules }));
    if (made) go(gmLink(made.id));
    else setSent(false);
  }

  const footer = (
    <Button type="submit" kind="primary" disabled={sent}>
      {t("begin")}
    </Button>
  );
  return (
    <Dialog title={t("create")} onSubmit={create} onClose={onClose} footer={footer}>
      <Field label={t("name")}>
        <TextInput data-autofocus value={name} onChange={setName} />
      </Field>
      <Group label={t("rules")}>
        <PresetChoice presets={presets} value={preset} onChange={setPreset} />
      </Group>
      {hasCells && (
        <Group label={t("monsters")}>
          <div class="options">
            {(["twelve", "book"] as const).map((key) => (
              <Option key={key} group="monsters" chosen={key === cells} onChoose={() => setCells(key)}>
                <span class="name">{t(key)}</span>
                <span class="muted">{t(`${key}Hint`)}</span>
              </Option>
            ))}
          </div>
        </Group>
      )}
      <p class="hint">{t("rulesHint")}</p>
    </Dialog>
  );
}

export function RenameDialog({ campaign, onChange, onClose }: DialogProps) {
  const [name, setName] = useState(campaign.name);

  async function rename() {
    if (!(await orToast(request("PATCH", pathOf(campaign), { name: name.trim() })))) return;
    onChange();
    onClose();
  }

  const footer = (
    <Button type="submit" kind="primary" disabled={name.trim() === ""}>
      {common("save")}
    </Button>
  );
  return (
    <Dialog title={t("rename")} size="small" onSubmit={rename} onClose={onClose} footer={footer}>
      <Field label={t("name")}>
        <TextInput data-autofocus value={name} onChange={setName} onFocus={(event) => event.currentTarget.select()} />
      </Field>
    </Dialog>
  );
}
