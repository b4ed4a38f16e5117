import type { GmCreature, GmView, Mark } from "../api/types";
import { dictionary, percent } from "../core/language";
import { Health, HitPoints } from "../table/Health";
import { byWeight, Chip } from "../table/Marks";
import { pendingHp } from "../table/roster";
import { Button } from "../ui/Button";
import { classes } from "../ui/classes";
import { Icon } from "../ui/Icon";
import { common } from "../words/common";
import { PARTY, sideName } from "../words/sides";
import { ActionLine } from "./ActionLine";
import { useDesk } from "./desk";
import { otherDice } from "./tools";

const t = dictionary({
  initiative: ["Initiative", "Инициатива"],
  hidden: ["{name}: hidden from the players. Reveal", "{name}: игроки не видят. Показать"],
  hand: ["{name}: real dice", "{name}: живые кости"],
  statBlock: ["{name}: stat block", "{name}: блок параметров"],
  condition: ["{name}: add a condition", "{name}: добавить состояние"],
  toDie: ["{odds} to die", "гибель {odds}"],
  readied: ["Readied", "Наготове"],
  readiedHint: ["Take the readied action now", "Выполнить подготовленное действие"],
  legendary: ["Legendary {left}/{total}", "Легендарные {left}/{total}"],
  near: ["{name}: who is near", "{name}: кто рядом"],
  engaged: ["Engaged with: {names}", "В схватке с: {names}"],
  aura: ["Aura · {n}", "Аура · {n}"],
  reacted: ["Reaction spent", "Без реакции"],
});

/** They go without saying for one who is down. */
const IMPLIED = ["unconscious", "incapacitated", "prone", "disarmed"];
const MOST_SPELLED_OUT = 3;

function shownMarks({ status, marks }: GmCreature): Mark[] {
  if (status === "dead") return marks.filter((mark) => mark.kind === "injury");
  return status === "up" ? marks : marks.filter((mark) => mark.kind !== "condition" || !IMPLIED.includes(mark.key));
}

export function Card({ view, creature }: { view: GmView; creature: GmCreature }) {
  const desk = useDesk();
  const { id, name, status, legendary_actions: legendary, readied, odds } = creature;
  const selected = desk.selection.value.includes(id);
  const { prompt } = desk;
  const pending = pendingHp(view, id);
  const marks = byWeight(shownMarks(creature));
  const engaged = creature.engaged.map((other) => view.creatures[other]?.name).join(", ");
  const inFight = view.fighting && status === "up";
  const showNear = (event: { currentTarget: Element }) =>
    desk.open("surroundings", { id, anchor: event.currentTarget });

  function fire() {
    desk.select(id);
    if (readied?.target || readied?.targets?.length || readied?.do) desk.table.send({ act: { actor: id } });
    else desk.pointing.value = "readied";
  }

  return (
    <li
      class={classes("card", status, selected && "selected", prompt?.creature === id && "asked")}
      data-creature={id}
      aria-current={view.whose_turn === id || undefined}
    >
      <div class="card-health">
        <Health creature={creature} pending={pending} />
        <div class="card-numbers">
          <HitPoints creature={creature} pending={pending} />
          <span class="card-ac">
            <span class="muted">{common("ac")}</span> {creature.ac}
          </span>
        </div>
      </div>
      <div class="card-head">
        {creature.initiative !== null && (
          <span
            class={classes("initiative", creature.side !== PARTY && "foe")}
            title={`${t("initiative")} · ${sideName(creature.side)}`}
          >
            {creature.initiative}
          </span>
        )}
        <button
          type="button"
          class="card-select name clipped"
          aria-pressed={selected}
          onClick={(event) => desk.point(id, event.shiftKey || event.ctrlKey || event.metaKey)}
        >
          {name}
        </button>
        {creature.hidden && (
          <Button
            kind="quiet"
            class="card-hidden"
            icon="hidden"
            label={t("hidden", { name })}
            onClick={() => desk.table.send({ set: { target: id, hidden: false } })}
          />
        )}
        <span class="card-notes hint clipped" title={creature.notes}>
          {creature.notes}
        </span>
        {engaged && (
          <button
            type="button"
            class="card-engaged hint"
            title={t("engaged", { names: engaged })}
            aria-label={`${t("near", { name })}: ${engaged}`}
            onClick={showNear}
          >
            <Icon name="sword" />
            <span class="clipped">{engaged}</span>
          </button>
        )}
        {status !== "dead" && (
          <Button
            kind="quiet"
            icon="tag"
            label={t("condition", { name })}
            onClick={(event) => desk.open("condition", { id, anchor: event.currentTarget })}
          />
        )}
        <Button
          kind="quiet"
          class="card-dice"
          icon={creature.dice === "hand" ? "hand" : "die"}
          label={t("hand", { name })}
          pressed={creature.dice === "hand"}
          onClick={() => desk.table.send(otherDice(creature))}
        />
        <Button
          kind="quiet"
          icon="book"
          label={t("statBlock", { name })}
          onClick={() => desk.open("statBlock", { id })}
        />
      </div>
      <ActionLine view={view} creature={creature} />
      <div class="card-marks">
        {creature.form_name && <span class="chip good">{creature.form_name}</span>}
        {odds && (
          <button
            type="button"
            class="card-odds"
            onClick={(event) => desk.open("care", { id, anchor: event.currentTarget })}
          >
            {t("toDie", { odds: percent(odds.death) })}
          </button>
        )}
        {marks.map((mark) => (
          <Chip
            key={`${mark.kind}/${mark.key}`}
            mark={mark}
            brief={marks.length > MOST_SPELLED_OUT}
            onClick={(anchor) => desk.open("mark", { id, anchor, detail: mark.key })}
          />
        ))}
        {readied && (
          <button type="button" class="chip good" title={t("readiedHint")} onClick={fire}>
            {t("readied")}
          </button>
        )}
        {legendary && inFight && (
          <button
            type="button"
            class="chip"
            onClick={(event) => desk.open("outOfTurn", { id, anchor: event.currentTarget })}
          >
            {t("legendary", legendary)}
          </button>
        )}
        {inFight && creature.auras.length > 0 && (
          <button type="button" class="chip" title={creature.auras.join(", ")} onClick={showNear}>
            {t("aura", { n: creature.in_aura.length })}
          </button>
        )}
        {creature.toggles.map(
          (toggle) =>
            (inFight || toggle.on) && (
              <button
                key={toggle.id}
                type="button"
                class="chip card-toggle"
                aria-pressed={toggle.on}
                onClick={() => desk.table.send({ set: { target: id, circumstances: { [toggle.id]: !toggle.on } } })}
              >
                {toggle.on && <Icon name="check" />}
                {toggle.on ? toggle.name : `${toggle.name}?`}
              </button>
            ),
        )}
        {creature.reacted && status === "up" && <span class="hint">{t("reacted")}</span>}
      </div>
    </li>
  );
}
