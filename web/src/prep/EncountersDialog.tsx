import { useState } from "preact/hooks";
import { orToast, request } from "../api/client";
import { DEFAULTS } from "../api/defaults";
import { useTable } from "../api/table";
import type { Api, GmView, Sheet } from "../api/types";
import { EncounterBoard } from "../board/lazily";
import { dictionary, nameOf } from "../core/language";
import { gmLink, go } from "../core/router";
import { toast } from "../core/toasts";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Counter, Field, Segments, TextInput } from "../ui/fields";
import { Icon } from "../ui/Icon";
import { common } from "../words/common";
import { dieName } from "../words/dice";
import { sideName } from "../words/sides";
import { type Band, merged, withBand } from "./bands";
import { CompareDialog } from "./CompareDialog";
import { Chooser } from "./choosing/Chooser";
import { SheetEditor } from "./editor/SheetEditor";
import { FitDialog } from "./FitDialog";
import { SimulateDialog } from "./SimulateDialog";
import { type Creatures, field } from "./sheets";
import { useStatBlock } from "./useAsked";
import { useOnce } from "./useOnce";
import { type Change, type Plan, type Surprised, usePlans } from "./usePlans";

const t = dictionary({
  title: ["Prepared encounters", "Заготовленные столкновения"],
  none: [
    "Prepare a fight ahead, see how deadly it is, and start it with one click when its time comes.",
    "Заготовьте бой заранее, узнайте, насколько он опасен, и начните его одним нажатием, когда придёт время.",
  ],
  new: ["New encounter", "Новое столкновение"],
  numbered: ["Encounter {n}", "Столкновение {n}"],
  name: ["Name", "Название"],
  empty: ["nobody yet", "пока никого"],
  add: ["Add creatures", "Добавить существ"],
  addTo: ["Add to “{name}”", "Добавить в «{name}»"],
  edit: ["Edit {name}", "Изменить: {name}"],
  remove: ["Remove {name}", "Убрать: {name}"],
  cells: ["hit cells: {n}", "ячеек хитов: {n}"],
  hidden: ["hidden", "скрыто от игроков"],
  delete: ["Delete the encounter", "Удалить столкновение"],
  deleted: ["Deleted: {name}", "Удалено: {name}"],
  compare: ["Compare side by side", "Сравнить между собой"],
  print: ["Sheet to print", "Лист для печати"],
  board: ["Board", "Поле"],
  simulate: ["How deadly?", "Насколько опасно?"],
  fit: ["Fit", "Подогнать"],
  fitHint: [
    "Choose the foes' cells and numbers for a length and a risk",
    "Подобрать ячейки и число врагов под длину боя и риск",
  ],
  fitted: ["Fitted: {name}", "Подогнано: {name}"],
  undo: ["Undo", "Отменить"],
  simulateOne: ["Simulate {name}", "Смоделировать: {name}"],
  surprised: ["Surprised", "Врасплох"],
  nobody: ["Nobody", "Никто"],
  party: ["The party", "Отряд"],
  foes: ["These", "Эти существа"],
  start: ["Start", "Начать бой"],
  join: ["Join the fight", "Ввести в бой"],
});

type Tool = "simulate" | "fit" | "board" | "compare";

function inBrief(bands: Band[]): string {
  const names = bands.map(({ id, sheet, count }) => `${nameOf(sheet, id)}${count > 1 ? ` ×${count}` : ""}`);
  return names.join(", ") || t("empty");
}

function ofBand(band: Band, change: (old: Band) => Band): Change {
  return (plan) => {
    const bands = withBand(plan.bands, band, change);
    return bands && { ...plan, bands };
  };
}

export function EncountersDialog({ view, onClose }: { view: GmView; onClose: () => void }) {
  const table = useTable();
  const { plans, error, ...store } = usePlans();
  const [chosen, setChosen] = useState<number>();
  const [over, setOver] = useState<"add" | Tool | Band | null>(null);
  const [busy, once] = useOnce();
  if (!plans && !error) return null;
  const plan = plans?.find(({ id }) => id === chosen) ?? plans?.[0];
  const back = () => setOver(null);

  const create = () =>
    once(async () => {
      const id = await store.create({
        name: t("numbered", { n: (plans?.length ?? 0) + 1 }),
        bands: [],
        surprised: "nobody",
      });
      setChosen(id);
      if (id) setOver("add");
    });

  async function remove({ id }: Plan) {
    const gone = await store.remove(id);
    if (!gone) return;
    toast(t("deleted", { name: gone.name }), "info", {
      label: common("bringBack"),
      run: () => store.create(gone).then(setChosen),
    });
  }

  /** The sheet as the server would store it, so that creatures that are alike compare as such. */
  const spelledOut = async (creature: object) =>
    (await orToast(request<Api["StatBlock"]>("POST", table.path("/stat-block"), { creature })))?.sheet;

  async function edit(within: Plan, edited: Band, creature: Sheet) {
    const sheet = await spelledOut(creature);
    if (!sheet) return false;
    return Boolean(
      await store.save(
        within.id,
        ofBand(edited, (band) => ({ ...band, sheet })),
      ),
    );
  }

  async function add(to: Plan, creatures: Creatures) {
    const bands: Band[] = [];
    for (const [id, creature] of Object.entries(creatures)) {
      const sheet = await spelledOut(creature);
      if (!sheet) return false;
      bands.push({ id, sheet, count: (creature as { count: number }).count });
    }
    return Boolean(await store.save(to.id, (old) => ({ ...old, bands: merged([...old.bands, ...bands]) })));
  }

  async function open(what: Tool, id: number) {
    setChosen(id);
    await store.saved();
    setOver(what);
  }

  async function refit({ id, name }: Plan, bands: Api["Band"][]) {
    const undo = await store.refit(id, bands);
    if (undo) toast(t("fitted", { name }), "info", { label: t("undo"), run: undo });
    return Boolean(undo);
  }

  const start = (started: Plan) =>
    once(async () => {
      if (await store.start(started.id, { join: view.fighting })) onClose();
    });

  const footer = plan && (
    <>
      <div class="grow">
        <Button kind="danger" icon="trash" label={t("delete")} onClick={() => remove(plan)} />
      </div>
      <Button icon="board" disabled={plan.bands.length === 0} onClick={() => open("board", plan.id)}>
        {t("board")}
      </Button>
      <Button icon="chart" disabled={plan.bands.length === 0} onClick={() => open("simulate", plan.id)}>
        {t("simulate")}
      </Button>
      <Button
        icon="target"
        label={t("fitHint")}
        disabled={plan.bands.length === 0}
        onClick={() => open("fit", plan.id)}
      >
        {t("fit")}
      </Button>
      <Button kind="primary" icon="sword" disabled={plan.bands.length === 0} onClick={() => start(plan)}>
        {t(view.fighting ? "join" : "start")}
      </Button>
    </>
  );
  const peopled = plans?.filter(({ bands }) => bands.length > 0) ?? [];
  const tools = plan && (
    <Button
      kind="quiet"
      icon="print"
      label={t("print")}
      disabled={plan.bands.length === 0}
      onClick={() => store.saved().then(() => go(gmLink(table.id, `print/encounter/${plan.id}`)))}
    />
  );
  const creator = (
    <Button kind={plan ? undefined : "primary"} icon="plus" data-autofocus={plan ? undefined : true} onClick={create}>
      {t("new")}
    </Button>
  );
  return (
    <>
      <Dialog title={t("title")} class="prep-dialog encounters" tools={tools} footer={footer} onClose={onClose}>
        {error && <p class="fault">{error.message}</p>}
        {plan ? (
          <div class="prep-columns narrow" aria-busy={busy}>
            <div class="prep-side">
              <ul class="prep-list">
                {plans?.map(({ id, name, bands }) => (
                  <li key={id} class={id === plan.id ? "chosen" : undefined}>
                    <button type="button" aria-current={id === plan.id} onClick={() => setChosen(id)}>
                      <span class="name clipped">{name}</span>
                      <span class="hint clipped">{inBrief(bands)}</span>
                    </button>
                    <Button
                      kind="quiet"
                      icon="chart"
                      label={t("simulateOne", { name })}
                      disabled={bands.length === 0}
                      onClick={() => open("simulate", id)}
                    />
                  </li>
                ))}
              </ul>
              {peopled.length > 1 && (
                <Button icon="chart" onClick={() => open("compare", plan.id)}>
                  {t("compare")}
                </Button>
              )}
              {creator}
            </div>
            <PlanForm view={view} plan={plan} onChange={(change) => store.save(plan.id, change)} onOpen={setOver} />
          </div>
        ) : (
          <div class="prep-empty" aria-busy={busy}>
            <Icon name="sword" />
            <p>{t("none")}</p>
            {creator}
          </div>
        )}
      </Dialog>
      {plan && over === "add" && (
        <Chooser title={t("addTo", { name: plan.name })} view={view} onAdd={(more) => add(plan, more)} onClose={back} />
      )}
      {over === "compare" && <CompareDialog plans={peopled} onClose={back} />}
      {plan && over === "board" && <EncounterBoard id={plan.id} name={plan.name} onClose={back} />}
      {plan && over === "simulate" && <SimulateDialog view={view} encounter={plan} onClose={back} />}
      {plan && over === "fit" && <FitDialog plan={plan} onApply={(bands) => refit(plan, bands)} onClose={back} />}
      {plan && over && typeof over === "object" && (
        <SheetEditor
          view={view}
          id={over.id}
          sheet={over.sheet}
          draftKey={`${table.id}/encounter/${plan.id}/${over.id}/${over.sheet.name}`}
          onSave={(sheet) => edit(plan, over, sheet)}
          onClose={back}
        />
      )}
    </>
  );
}

interface FormProps {
  view: GmView;
  plan: Plan;
  onChange: (change: Change) => void;
  onOpen: (what: "add" | Band) => void;
}

/** The cells that a sheet leaves unsaid are the rules' to give. */
function Details({ sheet, hasCells }: { sheet: Sheet; hasCells: boolean }) {
  const { side, ac, hit_die, max_hp, hidden } = { ...DEFAULTS, ...sheet };
  const block = useStatBlock(hasCells && !sheet.cells ? sheet : undefined);
  const cells = sheet.cells ?? (block.fresh ? block.data?.cells : undefined) ?? "…";
  const health = hasCells ? `${t("cells", { n: cells })} × ${dieName(hit_die)}` : `${common("hp")} ${max_hp}`;
  return (
    <p class="hint">
      {[sideName(side), `${field("ac")} ${ac}`, health, hidden && t("hidden")].filter(Boolean).join(" · ")}
    </p>
  );
}

function PlanForm({ view, plan, onChange, onOpen }: FormProps) {
  const recount = (band: Band, count: number) =>
    onChange(ofBand(band, (old) => ({ ...old, count: count && Math.max(1, old.count + count - band.count) })));
  return (
    <div class="prep-form">
      <Field label={t("name")}>
        <TextInput maxLength={200} value={plan.name} onChange={(name) => onChange((old) => ({ ...old, name }))} />
      </Field>
      <ul class="encounter-bands">
        {plan.bands.map((band, index) => {
          const name = nameOf(band.sheet, band.id);
          return (
            <li key={index}>
              <div class="grow">
                <p class="name clipped">{name}</p>
                <Details sheet={band.sheet} hasCells={view.rules.health === "cells"} />
              </div>
              <Counter label={name} min={1} max={200} value={band.count} onChange={(count) => recount(band, count)} />
              <Button kind="quiet" icon="edit" label={t("edit", { name })} onClick={() => onOpen(band)} />
              <Button kind="quiet" icon="close" label={t("remove", { name })} onClick={() => recount(band, 0)} />
            </li>
          );
        })}
      </ul>
      <div class="row">
        <Button icon="plus" onClick={() => onOpen("add")}>
          {t("add")}
        </Button>
        <span class="grow" />
        <span class="hint">{t("surprised")}</span>
        <Segments<Surprised>
          label={t("surprised")}
          value={plan.surprised}
          onChange={(surprised) => onChange((old) => ({ ...old, surprised }))}
          choices={(["nobody", "party", "foes"] as const).map((key) => [key, t(key)])}
        />
      </div>
    </div>
  );
}
