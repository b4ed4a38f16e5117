import { useRef } from "preact/hooks";
import type { Sheet } from "../../api/types";
import { dictionary, nameOf } from "../../core/language";
import { Button } from "../../ui/Button";
import { Checkbox, Field } from "../../ui/fields";
import { Icon } from "../../ui/Icon";
import { ImportPreview } from "./ImportPreview";
import type { useImport } from "./useImport";

const t = dictionary({
  drop: ["Drop files here", "Перетащите файлы сюда"],
  formats: [
    "Long Story Short, Foundry VTT actors, 5etools homebrew, stat blocks as text, hitcells scenarios",
    "Long Story Short, персонажи Foundry VTT, хоумбрю 5etools, блоки параметров текстом, сценарии hitcells",
  ],
  choose: ["Choose files", "Выбрать файлы"],
  more: ["More files", "Ещё файлы"],
  again: ["Start over", "Начать заново"],
  paste: ["Or paste a stat block, in Russian or English", "Или вставьте блок параметров на русском или английском"],
  read: ["Read the text", "Прочитать текст"],
  all: ["All", "Все"],
  take: ["Import {name}", "Импортировать: {name}"],
  die: ["hit die?", "кость хитов?"],
  warnings: ["Warnings: {n}", "Предупреждений: {n}"],
  lss: ["Long Story Short", "Long Story Short"],
  foundry: ["Foundry VTT", "Foundry VTT"],
  "5etools": ["5etools", "5etools"],
  stat_block: ["stat block", "блок параметров"],
  scenario: ["scenario", "сценарий"],
});

interface Props {
  importing: ReturnType<typeof useImport>;
  onEdit: (edited: { sheet: Sheet; draftKey: string; onSave: (sheet: Sheet) => Promise<boolean> }) => void;
}

export function Importer({ importing, onEdit }: Props) {
  const { text, candidates, active, change } = importing;
  const picker = useRef<HTMLInputElement>(null);
  const shown = candidates[active];
  const files = (
    <input
      ref={picker}
      type="file"
      multiple
      hidden
      onChange={({ currentTarget }) => {
        importing.read([...(currentTarget.files ?? [])]);
        currentTarget.value = "";
      }}
    />
  );
  const faults = importing.faults.length > 0 && (
    <p class="import-faults prose" role="alert">
      {importing.faults.join("\n")}
    </p>
  );

  if (!shown) {
    return (
      <div class="import-start" aria-busy={importing.reading}>
        <div class="import-drop">
          <Icon name="upload" />
          <h3>{t("drop")}</h3>
          <p class="hint">{t("formats")}</p>
          <Button onClick={() => picker.current?.click()}>{t("choose")}</Button>
          {files}
        </div>
        <div class="import-paste">
          <Field label={t("paste")}>
            <textarea data-autofocus value={text} onInput={(event) => importing.setText(event.currentTarget.value)} />
          </Field>
          <Button disabled={!text.trim()} onClick={() => importing.read([text])}>
            {t("read")}
          </Button>
        </div>
        {faults}
      </div>
    );
  }
  return (
    <div class="prep-columns narrow" aria-busy={importing.reading}>
      <div class="prep-side">
        {candidates.length > 3 && (
          <Checkbox value={candidates.every(({ wanted }) => wanted)} onChange={importing.wantAll}>
            {t("all")}
          </Checkbox>
        )}
        <ul class="prep-list">
          {candidates.map(({ sheet, format, wanted, warnings, unread }, index) => (
            <li key={index} class={index === active ? "chosen" : undefined}>
              <Checkbox value={wanted} onChange={(on) => change(index, { wanted: on })}>
                <span class="unseen">{t("take", { name: nameOf(sheet) })}</span>
              </Checkbox>
              <button type="button" aria-current={index === active} onClick={() => importing.setActive(index)}>
                <span class="name clipped">{nameOf(sheet)}</span>
                <span class="hint">
                  {sheet.hit_die ? t(format) : <b class="mark-missing">{t("die")}</b>}
                  {warnings.length + unread.length > 0 && ` · ${t("warnings", { n: warnings.length + unread.length })}`}
                </span>
              </button>
            </li>
          ))}
        </ul>
        {faults}
        <div class="row">
          <Button icon="upload" onClick={() => picker.current?.click()}>
            {t("more")}
          </Button>
          <Button kind="quiet" onClick={importing.startOver}>
            {t("again")}
          </Button>
          {files}
        </div>
      </div>
      <ImportPreview
        key={active}
        candidate={shown}
        namesake={importing.namesake(shown)?.name}
        onChange={(changed) => change(active, changed)}
        onEdit={() =>
          onEdit({
            sheet: shown.sheet,
            draftKey: `${importing.key}/${active}/${shown.id}`,
            async onSave(sheet) {
              change(active, { sheet });
              return true;
            },
          })
        }
      />
    </div>
  );
}
