import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Act, ActionOption, CreatureView, Declaration, View } from "../../api/types";
import { PickerBoard } from "../../board/lazily";
import { isTyping, useKeys } from "../../core/keys";
import { toggled } from "../../core/lists";
import { Button } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { Segments } from "../../ui/fields";
import { ActionList, offered } from "./ActionList";
import { ActDetails, AddOns, ConductDetails } from "./Details";
import {
  actOf,
  aimedAt,
  catches,
  type Draft,
  inLikelyOrder,
  moving,
  optionFor,
  PARTS,
  type Part,
  takesNote,
  targetsOf,
  toDeclaration,
  toDraft,
} from "./draft";
import { TARGET_KEYS, TargetList } from "./TargetList";
import { t } from "./words";

interface Props {
  view: View;
  actor: CreatureView;
  /** One action outside the order, such as a reaction, instead of a declaration. */
  outOfTurn?: boolean;
  /** An action of the sheet that is picked already. */
  picked?: string;
  onDone: (declaration: Declaration) => void;
  /** More buttons for the last row. */
  children?: ComponentChildren;
}

/** An action, then its target, and it is done. Whatever else is to be said is set before the target. */
export function Picker({ view, actor, outOfTurn = false, picked, onDone, children }: Props) {
  const gm = view.role === "gm";
  const atOnce = outOfTurn || view.whose_turn === actor.id;
  const [initial] = useState(() => toDraft(outOfTurn ? { use: picked } : actor.declaration?.declared));
  const [draft, setDraft] = useState(initial);
  const [part, setPart] = useState<Part>("main");
  const [aiming, setAiming] = useState(picked !== undefined);
  const [split, setSplit] = useState(false);
  const root = useRef<HTMLDivElement>(null);
  // On a phone the targets take the place of the actions, however far those were scrolled.
  useLayoutEffect(() => root.current?.parentElement?.scrollTo(0, 0), [aiming]);

  const act = draft[part];
  const option = optionFor(actor, act);
  const options = offered(actor, outOfTurn, part);
  const secondBy = actor.options.find((each) => each.second_by)?.second_by;
  const everyone = targetsOf(view);
  const board = actor.place && view.board;
  const isMeasured = (id: string) => Boolean(board?.tokens.find((token) => token.id === id)?.place);
  const targets = option && option.aim !== "self" ? inLikelyOrder(targetsOf(view, option.revives), actor, option) : [];
  const several = option !== undefined && option.max_targets !== 1 && (split || !option.weapon);
  const { main, bonus, second, extras, conduct } = draft;
  const something = Boolean(main || bonus || second || conduct.move) || extras.length > 0;
  const complete = something && [main, bonus, second].every((each) => !lacksTarget(actor, each));
  // A free action that needs no target is switched on, and waits for the rest of the declaration.
  const isSwitch = ({ use, aim }: ActionOption) => !outOfTurn && aim === "self" && actor.extras.includes(use ?? "");
  const isChosen = (each: ActionOption) =>
    isSwitch(each)
      ? extras.includes(each.use ?? "")
      : each === option || (each.cost === "bonus" && each === optionFor(actor, bonus));

  function finish(made: Draft, finished: typeof part) {
    // An action that was picked and then left without a target must not go off at its own actor.
    const next = { ...made };
    for (const other of PARTS) {
      const astray = made[other] === initial[other] ? lacksTarget(actor, made[other]) : isUnaimed(actor, made[other]);
      if (other !== finished && astray) next[other] = undefined;
    }
    // A bonus action is seldom all that one does in a round.
    const leadsOn = !actor.acted && (optionFor(actor, next.bonus)?.prepares || next.second || next.extras.length > 0);
    if (finished === "main" || (atOnce && !leadsOn) || next.main) return onDone(toDeclaration(next));
    setDraft(next);
    setPart("main");
    setAiming(false);
  }

  function choose(chosen: ActionOption) {
    if (isSwitch(chosen)) return setDraft({ ...draft, extras: toggled(extras, chosen.use ?? "") });
    const into = !outOfTurn && (chosen.cost === "bonus" || chosen.cost === "free") ? "bonus" : part;
    const next = { ...draft, [into]: optionFor(actor, draft[into]) === chosen ? draft[into] : actOf(chosen) };
    const settled = chosen.slots.length < 2 && chosen.forms.length < 2 && !takesNote(chosen) && !(board && chosen.at);
    if (chosen.aim === "self" && settled) return finish(next, into);
    setDraft(next);
    setPart(into);
    setAiming(true);
    setSplit(false);
  }

  function aim(id: string, maim?: Act["maim"]) {
    if (catches(actor, option) && isMeasured(id))
      return setDraft({ ...draft, [part]: { ...act, target: id, targets: undefined, at: undefined } });
    if (!several) return finish({ ...draft, [part]: { ...act, target: id, targets: undefined, maim } }, part);

    setDraft({ ...draft, [part]: { ...act, target: undefined, targets: toggled(aimedAt(act), id) } });
  }

  useKeys((key, event) => {
    if (!gm || event.ctrlKey || event.metaKey) return false;
    if (key === "Enter" && complete && !(event.target instanceof HTMLButtonElement)) onDone(toDeclaration(draft));
    else if (isTyping(event.target)) return false;
    else if (key === "M" && !outOfTurn)
      setDraft({ ...draft, conduct: conduct.move ? { push: conduct.push } : { ...conduct, move: moving(actor) } });
    else if (key === "Backspace") setAiming(false);
    else if (aiming) {
      const target = targets[TARGET_KEYS.indexOf(key)];
      if (!target) return false;
      aim(target.id);
    } else {
      const pressed = options.find((each) => each.key === key);
      if (!pressed) return false;
      choose(pressed.option);
    }
    return true;
  });

  return (
    <div ref={root} class={classes("picker", aiming && "aiming")}>
      <div class="picker-actions">
        {!outOfTurn && (
          <div class="row">
            <Segments<typeof part>
              label={t("part")}
              value={part}
              onChange={(chosen) => {
                setPart(chosen);
                setAiming(false);
              }}
              choices={[
                ["main", t("main")],
                ["bonus", optionFor(actor, bonus) ? `+ ${optionFor(actor, bonus)?.name}` : t("bonus")],
                ...(secondBy ? [["second", second ? `+ ${optionFor(actor, second)?.name}` : secondBy] as const] : []),
              ]}
            />
            {bonus && (
              <Button
                kind="quiet"
                icon="close"
                label={t("drop")}
                onClick={() => setDraft({ ...draft, bonus: undefined })}
              />
            )}
            {second && (
              <Button
                kind="quiet"
                icon="close"
                label={t("dropSecond")}
                onClick={() => setDraft({ ...draft, second: undefined })}
              />
            )}
          </div>
        )}
        <ActionList options={options} isChosen={isChosen} keys={gm && !aiming} onChoose={choose} />
      </div>
      <div class="picker-aim">
        {act && option ? (
          <>
            <Button class="picker-back" icon="back" label={t("another")} onClick={() => setAiming(false)}>
              {option.name}
            </Button>
            <ActDetails
              {...{ gm, actor, option, act, outOfTurn, split }}
              onSplit={setSplit}
              onChange={(changed) => setDraft({ ...draft, [part]: changed })}
            >
              <AddOns
                actor={actor}
                ids={option.extras}
                chosen={extras}
                onChange={(chosen) => setDraft({ ...draft, extras: chosen })}
              />
            </ActDetails>
            <TargetList
              {...{ actor, targets, several, act }}
              maims={option.maims && !several}
              objections={option.objections}
              keys={gm && aiming}
              onAim={aim}
            />
          </>
        ) : (
          <p class="hint">{t("pickAction")}</p>
        )}
      </div>
      {board && (
        <PickerBoard
          {...{ board, actor, draft, part, outOfTurn }}
          option={aiming ? option : undefined}
          onDraft={setDraft}
          onAim={aim}
          onConfirm={() => {
            if (complete) onDone(toDeclaration(draft));
            return complete;
          }}
        />
      )}
      <div class="picker-foot">
        {!outOfTurn && (
          <ConductDetails
            {...{ view, actor, conduct }}
            others={everyone.filter((other) => other.up && other.side !== actor.side && !isMeasured(other.id))}
            onChange={(changed) => setDraft({ ...draft, conduct: changed })}
          />
        )}
        <div class="row picker-done">
          {children}
          <Button
            kind="primary"
            hotkey={gm ? "Enter" : undefined}
            disabled={!complete}
            onClick={() => onDone(toDeclaration(draft))}
          >
            {t(atOnce ? "act" : "declare")}
          </Button>
        </div>
      </div>
    </div>
  );
}

/** A readied action needs no target, as it can wait for any enemy. */
function isUnaimed(actor: CreatureView, act: Act | undefined): boolean {
  const option = optionFor(actor, act);
  if (act?.at || (actor.place && option?.at === "around")) return false;
  return option?.aim !== "self" && aimedAt(act).length === 0 && !act?.ready;
}

/** With no target an action goes to its actor, which nobody means by a blow. */
function lacksTarget(actor: CreatureView, act: Act | undefined): boolean {
  return optionFor(actor, act)?.aim === "enemy" && isUnaimed(actor, act);
}
