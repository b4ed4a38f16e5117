import { useState } from "preact/hooks";
import { useTable } from "../../api/table";
import { nameOf } from "../../core/language";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Field, Group, Select, TextInput } from "../../ui/fields";
import { common } from "../../words/common";
import type { Editing } from "../nodes/grammar";
import { PartEditor } from "../nodes/PartEditor";
import { idFrom, withKey } from "../sheets";
import { useOnce } from "../useOnce";
import { Dummy } from "./Dummy";
import { type Draft, type Homebrew, rememberDraft, saveFeature, useOwnFeatures } from "./shelf";
import { kindName, t } from "./words";

const NAMING = ["name", "name_ru", "text"];
const OF_RULES_ALONE = ["feat", "house_rule", "condition"] as const;
const FITTING = ["ability", "adds_modifier", "modifier_in_nodes", "grows", "more_attacks", "fixed"];
const OF_A_HOLDER = ["rules", "uses", "per", "tags", "manual", ...FITTING];
/** The fields of a feature that mean something for each kind, and those of its action that are always in sight. */
const FIELDS = {
  feat: { own: [...OF_A_HOLDER, "action"], action: [] },
  spell: { own: OF_A_HOLDER, action: ["cost", "slot", "range", "max_targets", "save", "damage", "type", "do"] },
  weapon: { own: OF_A_HOLDER, action: ["to_hit", "damage", "type", "tags", "do"] },
  condition: { own: ["rules", "tags", "manual"], action: [] },
  house_rule: { own: ["rules", "uses", "per", "tags", "manual"], action: [] },
};

interface Props {
  first: Draft;
  /** Only a kind that a sheet can hold will do. */
  forASheet?: boolean;
  onSaved: (id: string) => void;
  onClose: () => void;
}

export function FeatureEditor({ first, forASheet, onSaved, onClose }: Props) {
  const table = useTable();
  const { data: shelf } = useOwnFeatures();
  const [feature, setFeature] = useState(first.feature);
  const [busy, once] = useOnce();
  const kind = feature.kind ?? "feat";

  function change(changed: Homebrew) {
    setFeature(changed);
    rememberDraft({ id: first.id, feature: changed });
  }
  const set = (key: keyof Homebrew) => (value: unknown) => change(withKey(feature, key, value));

  async function save() {
    if (!shelf) return;
    const taken = shelf.features.map((each) => each.id);
    const id = first.id ?? idFrom(feature.name ?? "", taken);
    if (!(await saveFeature(table, id, feature, shelf.features[taken.indexOf(id)]))) return;
    rememberDraft(null);
    onSaved(id);
    onClose();
  }

  function cancel() {
    if (feature !== first.feature) rememberDraft(null);
    onClose();
  }

  const footer = (
    <>
      <Button onClick={cancel}>{common("cancel")}</Button>
      <Button type="submit" kind="primary" icon="check" disabled={!shelf}>
        {common("save")}
      </Button>
    </>
  );
  const onlyRules = !(forASheet || feature.action || feature.effect || feature.actions || feature.powers);
  return (
    <Dialog
      title={t("editing", { kind: kindName(kind), name: nameOf(feature, t("unnamed")) })}
      class="prep-dialog feature-editor"
      footer={footer}
      onSubmit={() => once(save)}
      onClose={onClose}
    >
      <div class="prep-columns wide" aria-busy={busy}>
        <div class="prep-form">
          <div class="fields feature-names">
            <Field label={t("name")}>
              <TextInput data-autofocus required maxLength={200} value={feature.name ?? ""} onChange={set("name")} />
            </Field>
            <Field label={t("nameRu")}>
              <TextInput maxLength={200} value={feature.name_ru ?? ""} onChange={set("name_ru")} />
            </Field>
            {onlyRules && (
              <Field label={t("kind")}>
                <Select
                  value={kind}
                  choices={OF_RULES_ALONE.map((key) => [key, kindName(key)])}
                  onChange={set("kind")}
                />
              </Field>
            )}
          </div>
          <Field label={t("text")}>
            <textarea rows={2} value={feature.text ?? ""} onInput={(event) => set("text")(event.currentTarget.value)} />
          </Field>
          <Workings value={feature} onChange={change} />
        </div>
        <div class="prep-preview">
          <Dummy feature={feature} />
        </div>
      </div>
    </Dialog>
  );
}

function Workings({ value, onChange }: Editing<Homebrew>) {
  const kind = value.kind ?? "feat";
  const ids = ["this", ...Object.keys({ ...value.actions, ...value.powers })];
  const isAction = kind === "spell" || kind === "weapon";
  const hint = { condition: t("forBearer"), house_rule: t("forAll") }[kind as string];

  /** The other actions and the pools that a copy has brought along. */
  const companions = (field: "actions" | "powers", shape: string) =>
    Object.entries<{ name?: string; name_ru?: string }>(value[field] ?? {}).map(([key, part]) => {
      const label = nameOf(part, key);
      const put = (changed: object | null) =>
        onChange({ ...value, [field]: withKey(value[field] ?? {}, key, changed) });
      return (
        <Group key={key} label={label}>
          <PartEditor shape={shape} label={label} ids={ids} except={["text"]} value={part} onChange={put} />
          <Button kind="quiet" icon="trash" onClick={() => put(null)}>
            {t("remove", { what: label })}
          </Button>
        </Group>
      );
    });

  return (
    <>
      <p class="hint">{hint ?? t(value.fixed ? "fixed" : value.action ? "fitted" : "forHolder")}</p>
      {isAction && value.action && (
        <Group label={t("action")}>
          <PartEditor
            shape="Action"
            label={t("action")}
            ids={ids}
            except={kind === "spell" ? [...NAMING, "kind"] : NAMING}
            usual={FIELDS[kind].action}
            value={value.action}
            onChange={(action) => onChange({ ...value, action })}
          />
        </Group>
      )}
      <Group label={t("rules")}>
        <PartEditor
          shape="Homebrew"
          label={t("rules")}
          ids={ids}
          only={FIELDS[kind].own}
          usual={isAction ? [] : ["uses", "rules"]}
          value={value}
          onChange={onChange}
        />
      </Group>
      {kind === "condition" && (
        <Group label={t("lasting")}>
          <PartEditor
            shape="Effect"
            label={t("lasting")}
            except={[...NAMING, "rules", "tags", "on_self", "condition"]}
            usual={["rounds", "save", "dc"]}
            value={value.effect ?? {}}
            onChange={(effect) => onChange({ ...value, effect })}
          />
        </Group>
      )}
      {companions("actions", "Action")}
      {companions("powers", "Feature")}
    </>
  );
}
