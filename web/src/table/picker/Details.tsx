import type { ComponentChildren } from "preact";
import type { Act, ActionOption, CreatureView, View } from "../../api/types";
import { toggled } from "../../core/lists";
import { Button } from "../../ui/Button";
import { type Choices, Field, NumberInput, Segments, TextInput } from "../../ui/fields";
import { common } from "../../words/common";
import { CoverChoice } from "../CoverChoice";
import { SwayChoice } from "../SwayChoice";
import { type Conduct, moving, type Target, takesNote } from "./draft";
import { Provoked } from "./Provoked";
import { t } from "./words";

interface ActProps {
  gm: boolean;
  actor: CreatureView;
  option: ActionOption;
  act: Act;
  outOfTurn: boolean;
  split: boolean;
  onSplit: (split: boolean) => void;
  onChange: (act: Act) => void;
  /** The extras that could go with it. */
  children: ComponentChildren;
}

/** Only what this action can take: a slot, riders, an amount, words, a distance. */
export function ActDetails({ gm, actor, option, act, outOfTurn, split, onSplit, onChange, children }: ActProps) {
  const change = (changes: Act) => onChange({ ...act, ...changes });
  const paid = act.riders?.map((id) => actor.add_ons[id]?.slots ?? []).find((each) => each.length > 0);
  const levels = option.slots.length > 0 ? option.slots : (paid ?? []);
  // A higher slot or Metamagic may reach more targets. The server says if it does not.
  const isRaised = option.level !== null && (act.slot ?? levels[0] ?? 0) > option.level;
  const isSingle = option.max_targets === 1;
  const maySplit = option.weapon
    ? !isSingle
    : isSingle && option.aim !== "self" && (isRaised || Boolean(option.extras?.length));
  const slots: Choices<number | undefined> = [
    ...(option.do === "cast" ? [[undefined, t("noSlot")] as const] : []),
    ...levels.map(
      (level) => [level, option.slotless ? `${level}` : `${level} (${actor.slots[level]?.left ?? 0})`] as const,
    ),
  ];
  return (
    <div class="picker-details">
      {takesNote(option) && (
        <TextInput
          aria-label={t("note")}
          placeholder={t("note")}
          maxLength={200}
          value={act.note ?? ""}
          onChange={(note) => change({ note })}
        />
      )}
      {levels.length > 0 && (
        <div class="row">
          <span class="hint">{t(option.slotless ? "byCharges" : "slot")}</span>
          <Segments
            label={t(option.slotless ? "byCharges" : "slot")}
            value={act.slot ?? slots[0]?.[0]}
            choices={slots}
            onChange={(slot) => change({ slot, count: undefined })}
          />
        </div>
      )}
      {option.pool && (
        <Field label={t("amount")}>
          <NumberInput
            min={1}
            max={option.uses?.left}
            value={act.amount ?? null}
            onChange={(amount) => change({ amount: amount ?? undefined })}
          />
        </Field>
      )}
      {children}
      <AddOns actor={actor} ids={option.riders} chosen={act.riders ?? []} onChange={(riders) => change({ riders })} />
      {maySplit && (
        <Button pressed={split} onClick={() => onSplit(!split)}>
          {t("split")}
        </Button>
      )}
      {!outOfTurn && (
        <Button label={t("readyHint")} pressed={act.ready ?? false} onClick={() => change({ ready: !act.ready })}>
          {t("ready")}
        </Button>
      )}
      {option.aim === "enemy" && (
        <>
          {gm && <SwayChoice value={act} onChange={change} />}
          {gm && <CoverChoice value={act.cover} onChange={(cover) => change({ cover })} />}
          {(gm || !actor.place) && (
            <NumberInput
              class="picker-distance"
              aria-label={common("distance")}
              placeholder={t("distanceShort")}
              min={0}
              value={act.distance ?? null}
              onChange={(distance) => change({ distance: distance ?? undefined })}
            />
          )}
          {option.shot && actor.crowded && !act.disadvantage && (
            <Button class="picker-offer" onClick={() => change({ disadvantage: true })}>
              {t("crowded")}
            </Button>
          )}
        </>
      )}
    </div>
  );
}

interface AddOnProps {
  actor: CreatureView;
  ids?: string[];
  chosen: string[];
  onChange: (chosen: string[]) => void;
}

/** Riders or extras, each on or off. */
export function AddOns({ actor, ids = [], chosen, onChange }: AddOnProps) {
  return (
    <>
      {ids.map((id) => (
        <Button
          key={id}
          label={actor.add_ons[id]?.summary}
          pressed={chosen.includes(id)}
          onClick={() => onChange(toggled(chosen, id))}
        >
          + {actor.add_ons[id]?.name}
        </Button>
      ))}
    </>
  );
}

interface ConductProps {
  view: View;
  actor: CreatureView;
  conduct: Conduct;
  /** Those whom it could provoke. */
  others: Target[];
  onChange: (conduct: Conduct) => void;
}

export function ConductDetails({ view, actor, conduct, others, onChange }: ConductProps) {
  const { move, move_first: first = false, push } = conduct;
  return (
    <>
      {move && (
        <Provoked
          foes={others}
          likely={actor.provokes}
          chosen={move.provokes ?? []}
          onChange={(provokes) => onChange({ ...conduct, move: { ...move, provokes } })}
        />
      )}
      <div class="row">
        <Button
          hotkey={view.role === "gm" ? "M" : undefined}
          pressed={Boolean(move)}
          onClick={() => onChange(move ? { push } : { push, move: moving(actor) })}
        >
          {t("move")}
        </Button>
        <Button pressed={first} onClick={() => onChange({ push, move: move ?? moving(actor), move_first: !first })}>
          {t("moveFirst")}
        </Button>
        {actor.conditions.includes("prone") && (
          <Button
            pressed={move?.stand ?? false}
            onClick={() => onChange({ ...conduct, move: { ...move, stand: !move?.stand } })}
          >
            {t("stand")}
          </Button>
        )}
        {actor.track && (
          <Button
            label={t("pushHint")}
            pressed={push === true}
            onClick={() => onChange({ ...conduct, push: push ? undefined : true })}
          >
            {t("push")}
          </Button>
        )}
      </div>
    </>
  );
}
