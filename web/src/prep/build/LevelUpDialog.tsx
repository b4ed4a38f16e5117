import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useTable } from "../../api/table";
import type { Api, GmView } from "../../api/types";
import { capital } from "../../core/language";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Counter, Field, Group, Select } from "../../ui/fields";
import { common } from "../../words/common";
import { useAsked } from "../useAsked";
import { useOnce } from "../useOnce";
import { Picks } from "./Picks";
import { t } from "./words";

type Chosen = Record<string, string[]>;

/** The server says what a level asks and changes, anew for each choice. Saving is one act. */
export function LevelUpDialog({ view, id, onClose }: { view: GmView; id: string; onClose: () => void }) {
  const table = useTable();
  const [inClass, setClass] = useState<string>();
  const [chosen, setChosen] = useState<Chosen>({});
  const [busy, once] = useOnce();
  const question = { target: id, class: inClass, chosen };
  // It is asked again after whatever happens at the table, so the sheet that is saved is never an old one.
  const { data, error, fresh } = useAsked<Api["Promotion"]>(table.path("/level-up"), question, view.revision);
  const ready = fresh && !error && !busy;

  async function save() {
    if (ready && data && (await table.send({ edit: { target: id, sheet: data.sheet } }))) onClose();
  }
  /** What a subclass has opened goes with it. */
  function choose(about: string, picked: string[]) {
    const { improvement = [], spells = [] } = chosen;
    setChosen(about === "subclass" && picked.length === 0 ? { improvement, spells } : { ...chosen, [about]: picked });
  }

  const footer = (
    <>
      <p class="hint grow">{t("stays")}</p>
      <Button onClick={onClose}>{common("cancel")}</Button>
      <Button kind="primary" icon="check" disabled={!ready} onClick={() => once(save)}>
        {t("levelUp")}
      </Button>
    </>
  );
  return (
    <Dialog
      title={t("levelUpOf", { name: view.creatures[id]?.name ?? id })}
      class="level-up"
      footer={footer}
      onClose={onClose}
    >
      {error && (
        <p class="fault" role="alert">
          {error.message}
        </p>
      )}
      <div class="level-up-columns" aria-busy={!fresh}>
        {data && (
          <div class="build">
            <div class="row">
              <h3 class="grow">{data.title}</h3>
              <Field label={t("inClass")}>
                <Select
                  value={inClass ?? data.class_id}
                  choices={data.classes.map(({ id, name, detail }) => [id, `${name} ${detail ?? ""}`])}
                  onChange={(other) => {
                    setClass(other);
                    setChosen({});
                  }}
                />
              </Field>
            </div>
            {data.choices.map((choice) => (
              <Choice
                key={choice.about}
                choice={choice}
                picked={chosen[choice.about] ?? []}
                onChange={(ids) => choose(choice.about, ids)}
              />
            ))}
          </div>
        )}
        {data && <Changes {...data} />}
      </div>
    </Dialog>
  );
}

interface ChoiceProps {
  choice: Api["NewChoice"];
  picked: string[];
  onChange: (picked: string[]) => void;
}

function Choice({ choice: { about, title, number, options }, picked, onChange }: ChoiceProps) {
  const label = about === "spells" ? title : t("choose", { what: title, n: picked.length, of: number });
  if (about !== "improvement") {
    return (
      <Picks
        {...{ label, options, onChange }}
        chosen={picked}
        most={about === "spells" ? undefined : number}
        suggests
      />
    );
  }
  return (
    <Group label={label}>
      <div class="build-points">
        {options.map(({ id, name, detail }) => {
          const others = picked.filter((each) => each !== id);
          return (
            <div key={id} class="row">
              <b class="grow">
                {name} <span class="hint">{detail}</span>
              </b>
              <Counter
                label={name}
                value={picked.length - others.length}
                max={number - others.length}
                onChange={(points) => onChange([...others, ...Array<string>(points).fill(id)])}
              />
            </div>
          );
        })}
      </div>
    </Group>
  );
}

function Changes({ changes, kept }: Api["Promotion"]) {
  const list = (title: string, lines: Api["Change"][], told: (change: Api["Change"]) => ComponentChildren) =>
    lines.length > 0 && (
      <>
        <h3 class="eyebrow">{title}</h3>
        <dl>
          {lines.map((line, index) => (
            <div key={index}>
              <dt>{capital(line.name)}</dt> <dd>{told(line)}</dd>
            </div>
          ))}
        </dl>
      </>
    );
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it.
    <section class="level-up-changes" aria-label={t("changes")} tabIndex={0}>
      {list(
        t("gained"),
        changes.filter(({ before }) => before === null),
        ({ after }) => after,
      )}
      {list(
        t("changes"),
        changes.filter(({ before }) => before !== null),
        ({ before, after }) => (
          <>
            <span class="muted">{before} →</span> {after ?? t("gone")}
          </>
        ),
      )}
      {list(t("kept"), kept, ({ before, after }) => (
        <>
          {after ?? "—"} {before && <span class="muted">({t("byTheBuild", { what: before })})</span>}
        </>
      ))}
    </section>
  );
}
