import { useRef, useState } from "preact/hooks";
import { orToast, request } from "../../api/client";
import { DEFAULTS, USUAL_SCORES } from "../../api/defaults";
import type { Api, Sheet } from "../../api/types";
import { useFetched } from "../../api/useFetched";
import { nameOf } from "../../core/language";
import { toggled } from "../../core/lists";
import { Button } from "../../ui/Button";
import { Checkbox, type Choices, Counter, Field, Group, NumberInput, Select } from "../../ui/fields";
import { abilityName } from "../../words/terms";
import { Picks } from "./Picks";
import { fieldName, t } from "./words";

type Build = Api["Build"];
type Book = Api["BuildBook"];

const HIGHEST_LEVEL = 20;
const HIGHEST_SCORE = 50;

/** What a character's numbers are worked out from. The server works them out after each change. */
export function BuildForm({ value: sheet, onChange }: { value: Sheet; onChange: (sheet: Sheet) => void }) {
  const { data: book, error } = useFetched<Book>("/api/builds");
  const [asked, setAsked] = useState<Build | null>(null);
  const latest = useRef<Build | null>(null);
  if (!book) return error ? <p class="fault">{error.message}</p> : <div aria-busy />;
  const build = asked ?? sheet.build;

  async function rebuild(next: Build, reset?: string[]) {
    latest.current = next;
    setAsked(next);
    const made = await orToast(request<Sheet>("POST", "/api/builds", { creature: sheet, build: next, reset }));
    if (latest.current !== next) return;
    if (made) onChange(made);
    setAsked(null);
  }

  if (!build) {
    const level = Math.min(sheet.level ?? DEFAULTS.level, HIGHEST_LEVEL);
    return (
      <div class="build">
        <p class="hint">{t("noBuild")}</p>
        <Select
          label={t("class")}
          value=""
          choices={[["", t("pickClass")], ...named(book.classes)]}
          onChange={(id) => rebuild({ class: { [id]: level }, abilities: sheet.abilities, race: sheet.race })}
        />
      </div>
    );
  }

  const change = (changes: Partial<Build>) => rebuild({ ...build, ...changes });
  const { race = "", features = [], subclass = [], proficiencies = [], expertise = [] } = build;
  const ownRace = book.races.find(({ id }) => id === race);
  const choices = [
    ...book.classes.flatMap(({ id, choices }) => choices.filter(({ level }) => level <= (build.class[id] ?? 0))),
    ...(ownRace?.choices ?? []),
  ].filter((choice) => !choice.subclass || subclass.includes(choice.subclass));
  const isAmong = (id: string, { options }: Api["FeatureChoice"]) => options.some((each) => each.id === id);
  const picks = (label: string, options: Api["Pickable"][], own: (id: string) => boolean) => (
    <Picks
      key={`${label}/${options.length}`}
      {...{ label, options }}
      chosen={features.filter(own)}
      onChange={(chosen) => change({ features: [...features.filter((id) => !own(id)), ...chosen] })}
    />
  );
  return (
    <div class="build" aria-busy={asked !== null}>
      <Classes {...{ book, build, change }} />
      <div class="fields">
        <Field label={t("race")}>
          <Select
            value={race}
            choices={[["", "—"], ...(race && !ownRace ? [[race, race] as const] : []), ...named(book.races)]}
            onChange={(race) => change({ race })}
          />
        </Field>
        <Field label={t("armor")}>
          <Select<string | null>
            value={build.armor ?? null}
            choices={[[null, "—"], ...named(book.armor)]}
            onChange={(armor) => change({ armor })}
          />
        </Field>
        <Checkbox value={build.shield ?? false} onChange={(shield) => change({ shield })}>
          {t("shield")}
        </Checkbox>
      </div>
      <div class="build-scores">
        {abilityName.keys.map((key) => (
          <Score
            key={key}
            label={abilityName(key)}
            value={build.abilities?.[key] ?? USUAL_SCORES[key]}
            onChange={(score) => change({ abilities: { ...build.abilities, [key]: score } })}
          />
        ))}
      </div>
      {choices.map((choice) => picks(choice.title, choice.options, (id) => isAmong(id, choice)))}
      {(["weapons", "spells", "items"] as const).map((key) => (
        <Picks
          key={key}
          label={t(key)}
          options={book[key]}
          chosen={build[key] ?? []}
          onChange={(chosen) => change({ [key]: chosen })}
        />
      ))}
      <Picks
        label={t("skills")}
        options={book.skills}
        chosen={proficiencies}
        onChange={(chosen) =>
          change(
            skilled(
              chosen,
              expertise.filter((id) => chosen.includes(id)),
            ),
          )
        }
      />
      {proficiencies.length > 0 && (
        <Picks
          label={t("expertise")}
          options={book.skills.filter(({ id }) => [...proficiencies, ...expertise].some((own) => own === id))}
          chosen={expertise}
          onChange={(chosen) => change(skilled(proficiencies, chosen))}
        />
      )}
      {picks(t("otherFeatures"), book.features, (id) => !choices.some((choice) => isAmong(id, choice)))}
      <Overrides sheet={sheet} onReset={(paths) => rebuild({ ...build }, paths)} />
    </div>
  );
}

function named(options: { id: string; name: string }[]): Choices<string> {
  return options.map(({ id, name }) => [id, name]);
}

function skilled(proficiencies: string[], expertise: string[]): Partial<Build> {
  return { proficiencies, expertise } as Partial<Build>;
}

function Classes({ book, build, change }: { book: Book; build: Build; change: (changes: Partial<Build>) => void }) {
  const levels = Object.entries(build.class);
  const spare = HIGHEST_LEVEL - levels.reduce((sum, [, level]) => sum + level, 0);
  const free = book.classes.filter(({ id }) => !(id in build.class));
  const subclass = build.subclass ?? [];

  /** A subclass goes with its class. */
  function setLevels(next: [string, number][]) {
    const kept = book.classes.filter(({ id }) => next.some(([own]) => own === id)).map((each) => each.subclass?.id);
    change({ class: Object.fromEntries(next), subclass: subclass.filter((id) => kept.includes(id)) });
  }
  return (
    <Group label={t("classes")}>
      {levels.map(([id, level], place) => {
        const { name = id, subclass: own } = book.classes.find((each) => each.id === id) ?? {};
        const put = (entry: [string, number]) => setLevels(levels.map((old, at) => (at === place ? entry : old)));
        return (
          <div key={id} class="row">
            {place === levels.length - 1 ? (
              <Select
                label={t("class")}
                value={id}
                choices={[[id, name], ...named(free)]}
                onChange={(other) => put([other, level])}
              />
            ) : (
              <b>{name}</b>
            )}
            <Counter
              label={t("levelOf", { name })}
              value={level}
              min={1}
              max={level + spare}
              onChange={(n) => put([id, n])}
            />
            {own && (
              <Checkbox
                value={subclass.includes(own.id)}
                onChange={() => change({ subclass: toggled(subclass, own.id) })}
              >
                {own.name}
              </Checkbox>
            )}
            {levels.length > 1 && (
              <Button
                kind="quiet"
                icon="trash"
                label={t("dropClass", { name })}
                onClick={() => setLevels(levels.filter(([other]) => other !== id))}
              />
            )}
          </div>
        );
      })}
      {spare > 0 && (
        <div class="row">
          <Select
            key={levels.length}
            label={t("addClass")}
            value=""
            choices={[["", t("addClass")], ...named(free)]}
            onChange={(id) => setLevels([...levels, [id, 1]])}
          />
        </div>
      )}
    </Group>
  );
}

/** It may be empty or out of range while it is being typed. */
function Score({ label, value, onChange }: { label: string; value: number; onChange: (score: number) => void }) {
  const [typed, setTyped] = useState<number | null>();
  return (
    <Field label={label}>
      <NumberInput
        min={1}
        max={HIGHEST_SCORE}
        value={typed === undefined ? value : typed}
        onBlur={() => setTyped(undefined)}
        onChange={(score) => {
          setTyped(score);
          if (score && Number.isInteger(score) && score > 0 && score <= HIGHEST_SCORE) onChange(score);
        }}
      />
    </Field>
  );
}

function Overrides({ sheet, onReset }: { sheet: Sheet; onReset: (paths: string[]) => void }) {
  const byName = new Map<string, string[]>();
  for (const path of sheet.build?.overrides ?? []) {
    const [field = "", key = ""] = path.split(".");
    const name =
      field === "actions" || field === "powers"
        ? nameOf(sheet[field]?.[key] ?? {}, key)
        : fieldName(field as Parameters<typeof fieldName>[0]);
    byName.set(name, [...(byName.get(name) ?? []), key ? `${field}.${key}` : field]);
  }
  if (byName.size === 0) return null;
  return (
    <Group label={t("overrides")}>
      <p class="hint">{t("overridesHint")}</p>
      <div class="build-picks">
        {[...byName].map(([name, paths]) => (
          <Button key={name} icon="undo" onClick={() => onReset(paths)}>
            {name}
          </Button>
        ))}
      </div>
    </Group>
  );
}
