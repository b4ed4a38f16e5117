import { useRef, useState } from "preact/hooks";
import { address } from "../../api/client";
import { useTable } from "../../api/table";
import type { GmView } from "../../api/types";
import { capital, nameOf } from "../../core/language";
import { everyone } from "../../table/roster";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Checkbox, Group } from "../../ui/fields";
import { Icon } from "../../ui/Icon";
import { common } from "../../words/common";
import { FeatureEditor } from "./FeatureEditor";
import { Starts } from "./Starts";
import {
  about,
  bringBack,
  type Draft,
  deleteFeature,
  type Own,
  openFile,
  saveFeature,
  unsavedDraft,
  useOwnFeatures,
} from "./shelf";
import { kindName, t } from "./words";

export function FeaturesDialog({ view, onClose }: { view: GmView; onClose: () => void }) {
  const { data, error } = useOwnFeatures(view);
  const [chosenId, setChosenId] = useState<string>();
  const [draft, setDraft] = useState<Draft | null>(null);
  const picker = useRef<HTMLInputElement>(null);
  const chosen = data?.features.find(({ id }) => id === chosenId);
  const [unsaved, problem] = [unsavedDraft(), error?.message ?? data?.problem];

  const footer = (
    <>
      <Button icon="upload" onClick={() => picker.current?.click()}>
        {t("importFile")}
      </Button>
      <input
        ref={picker}
        hidden
        type="file"
        onChange={({ currentTarget }) => {
          for (const file of currentTarget.files ?? []) openFile(file);
          currentTarget.value = "";
        }}
      />
      {data?.features.some(({ number }) => number) && <FileLink text={t("shareAll")} />}
    </>
  );
  return (
    <>
      <Dialog title={t("title")} class="prep-dialog features" footer={footer} onClose={onClose}>
        {problem && <p class="fault">{problem}</p>}
        <div class="prep-columns narrow">
          <div class="prep-side">
            <Button icon="plus" pressed={!chosen} onClick={() => setChosenId(undefined)}>
              {t("new")}
            </Button>
            {unsaved && (
              <Button icon="edit" onClick={() => setDraft(unsaved)}>
                {t("unsaved", { name: nameOf(unsaved.feature, t("unnamed")) })}
              </Button>
            )}
            {data?.features.length === 0 && <p class="hint">{t("none")}</p>}
            <ul class="prep-list">
              {data?.features.map(({ id, name, kind, on }) => (
                <li key={id} class={id === chosenId ? "chosen" : undefined}>
                  <button type="button" onClick={() => setChosenId(id)}>
                    <span class="name clipped">{name}</span>
                    <span class="hint">{[kindName(kind), on && t("on")].filter(Boolean).join(" · ")}</span>
                  </button>
                </li>
              ))}
            </ul>
            {data && data.deleted.length > 0 && <Deleted features={data.deleted} />}
          </div>
          <div class="prep-preview">
            {chosen ? (
              <Details view={view} own={chosen} onEdit={() => setDraft(chosen)} />
            ) : (
              <Starts onStart={(feature) => setDraft({ feature })} />
            )}
          </div>
        </div>
      </Dialog>
      {draft && <FeatureEditor first={draft} onSaved={setChosenId} onClose={() => setDraft(null)} />}
    </>
  );
}

function FileLink({ text, only }: { text: string; only?: string }) {
  return (
    <a class="button" download href={address(`/api/homebrew/file${only ? `?only=${encodeURIComponent(only)}` : ""}`)}>
      <Icon name="download" /> {text}
    </a>
  );
}

function Deleted({ features }: { features: Own[] }) {
  return (
    <details>
      <summary class="muted">{t("deleted")}</summary>
      <ul class="prep-list">
        {features.map((own) => (
          <li key={own.number} title={own.account}>
            <span class="grow clipped">{own.name}</span>
            <Button kind="quiet" onClick={() => bringBack(own)}>
              {common("bringBack")}
            </Button>
          </li>
        ))}
      </ul>
    </details>
  );
}

function Details({ view, own, onEdit }: { view: GmView; own: Own; onEdit: () => void }) {
  const table = useTable();
  const { id, kind, feature, kept, holders = [] } = own;
  return (
    <section class="prep-pane feature-details" aria-label={own.name}>
      <h3>{own.name}</h3>
      {feature.text && <p class="prose">{feature.text}</p>}
      <p class="feature-account">{capital(own.account) || t("empty")}</p>
      <div class="row">
        <Button icon="edit" onClick={onEdit}>
          {t("edit")}
        </Button>
        {own.number ? (
          <>
            <FileLink text={t("share")} only={id} />
            <Button kind="danger" icon="trash" onClick={() => deleteFeature(own)}>
              {t("delete")}
            </Button>
          </>
        ) : (
          <>
            <Button icon="book" label={t("onlyHere")} onClick={() => saveFeature(table, id, feature)}>
              {t("keep")}
            </Button>
            <Button kind="danger" icon="trash" onClick={() => table.send(about(own, { drop: true }))}>
              {t("drop")}
            </Button>
          </>
        )}
      </div>
      {kept && (
        <p class="feature-remark row">
          {t("differs")}
          <Button onClick={() => table.send(about(own, { define: kept }))}>{t("takeKept")}</Button>
        </p>
      )}
      {kind === "house_rule" ? (
        <Checkbox value={Boolean(own.on)} onChange={(on) => table.send(about(own, { on }))}>
          {t("inForce")}
        </Checkbox>
      ) : kind === "condition" ? (
        <p class="hint">{t("asCondition")}</p>
      ) : (
        <Group label={t("holders")}>
          <div class="row">
            {everyone(view).map((creature) => (
              <Button
                key={creature.id}
                pressed={holders.includes(creature.id)}
                onClick={() =>
                  table.send(about(own, { [holders.includes(creature.id) ? "take" : "give"]: [creature.id] }))
                }
              >
                {creature.name}
              </Button>
            ))}
          </div>
        </Group>
      )}
    </section>
  );
}
