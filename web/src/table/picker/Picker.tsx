import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useTable } from "../../api/table";
import type { Act, ActionOption, Api, CreatureView, Declaration, View } from "../../api/types";
import { useFetched } from "../../api/useFetched";
import { PickerBoard } from "../../board/lazily";
import { isTyping, useKeys } from "../../core/keys";
import { toggled } from "../../core/lists";
import { Button } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { Segments } from "../../ui/fields";
import { ActionList } from "./ActionList";
import { ActDetails, AddOns, ConductDetails } from "./Details";
import {
  actOf,
  aimedAt,
  among,
  catches,
  type Draft,
  inLikelyOrder,
  isUnaimed,
  lacksForm,
  lacksTarget,
  moving,
  optionFor,
  PARTS,
  type Part,
  takesNote,
  targetsOf,
  toDeclaration,
  toDraft,
} from "./draft";
import { FormList } from "./FormList";
import { habitsOf, noteHabits } from "./habits";
import { isLong, type Row, rowsOf, type Sieve, type Supply } from "./rows";
import { Sifter } from "./Sifter";
import { TARGET_KEYS, TargetList } from "./TargetList";
import { t } from "./words";

interface Props {
  view: View;
  actor: CreatureView;
  /** One action outside the order, such as a reaction, instead of a declaration. */
  outOfTurn?: boolean;
  /** An action of the sheet that is picked already. */
  picked?: string;
  /** The list starts with what this pays for. */
  supply?: Supply;
  onDone: (declaration: Declaration) => void;
  /** More buttons for the last row. */
  children?: ComponentChildren;
}

/** An action, then its target, and it is done. Whatever else is to be said is set before the target. */
export function Picker({ view, actor, outOfTurn = false, picked, supply, onDone, children }: Props) {
  const table = useTable();
  const gm = view.role === "gm";
  const atOnce = outOfTurn || view.whose_turn === actor.id;
  const [initial] = useState(() =>
    toDraft(outOfTurn ? { use: picked } : (actor.declaration?.rest ?? actor.declaration?.declared)),
  );
  const [drafted, setDraft] = useState(initial);
  const [part, setPart] = useState<Part>("main");
  const draft = among(view.roster, drafted, part);
  const [aiming, setAiming] = useState(picked !== undefined);
  const [split, setSplit] = useState(false);
  const [sieve, setSieve] = useState<Sieve>({ text: "", supply });
  const [habits] = useState(() => habitsOf(table, actor));
  const long = isLong(actor);
  const about = (route: string) => table.path(`/${route}?actor=${encodeURIComponent(actor.id)}`);
  const handles = useFetched<Api["Repertoire"]>(long ? about("repertoire") : null, actor.form).data?.actions;
  // They only warn, so nothing waits for them.
  const objections = useFetched<Api["Objections"]>(about("objections"), view.revision).data;
  const root = useRef<HTMLDivElement>(null);
  // On a phone the targets take the place of the actions, however far those were scrolled.
  useLayoutEffect(() => root.current?.parentElement?.scrollTo(0, 0), [aiming]);

  const act = draft[part];
  const option = optionFor(actor, act);
  const rows = rowsOf({
    actor,
    outOfTurn,
    part,
    sieve: long ? sieve : { text: "", opened: sieve.opened },
    handles,
    habits,
  });
  const secondBy = actor.options.find((each) => each.second_by)?.second_by;
  const everyone = targetsOf(view);
  const board = actor.place && view.board;
  const isMeasured = (id: string) => Boolean(board?.tokens.find((token) => token.id === id)?.place);
  const targets =
    option && option.aim !== "self" && !lacksForm(actor, act)
      ? inLikelyOrder(targetsOf(view, option.revives), actor, option)
      : [];
  const several = option !== undefined && (split || (option.max_targets !== 1 && !option.weapon));
  const { main, bonus, second, extras, conduct } = draft;
  const something = Boolean(main || bonus || second || conduct.move) || extras.length > 0;
  const complete =
    something && [main, bonus, second].every((each) => !lacksTarget(actor, each) && !lacksForm(actor, each));
  // A free action that needs no target is switched on, and waits for the rest of the declaration.
  const isSwitch = ({ use, aim }: ActionOption) => !outOfTurn && aim === "self" && actor.extras.includes(use ?? "");
  const isChosen = (each: ActionOption) =>
    isSwitch(each)
      ? extras.includes(each.use ?? "")
      : each === option || (each.cost === "bonus" && each === optionFor(actor, bonus));

  function send(made: Draft) {
    const declaration = toDeclaration(made);
    if (long || PARTS.some((each) => made[each]?.form)) noteHabits(table, actor, declaration);
    onDone(declaration);
  }

  function finish(made: Draft, finished: typeof part) {
    // An action that was picked and then left without a target must not go off at its own actor.
    const next = { ...made };
    for (const other of PARTS) {
      const astray = made[other] === initial[other] ? lacksTarget(actor, made[other]) : isUnaimed(actor, made[other]);
      if (other !== finished && (astray || lacksForm(actor, made[other]))) next[other] = undefined;
    }
    // A bonus action is seldom all that one does in a round.
    const leadsOn = !actor.acted && (optionFor(actor, next.bonus)?.prepares || next.second || next.extras.length > 0);
    if (finished === "main" || (atOnce && !leadsOn) || next.main) return send(next);
    setDraft(next);
    setPart("main");
    setAiming(false);
    setSieve({ text: "" });
  }

  function pick({ option: chosen, ways }: Row) {
    if (!ways) return choose(chosen);
    setSieve({ ...sieve, opened: sieve.opened === chosen.use ? undefined : (chosen.use ?? undefined) });
  }

  function choose(chosen: ActionOption) {
    if (isSwitch(chosen)) return setDraft({ ...draft, extras: toggled(extras, chosen.use ?? "") });
    const into = !outOfTurn && (chosen.cost === "bonus" || chosen.cost === "free") ? "bonus" : part;
    const slot = chosen.slots.find((level) => level === sieve.supply);
    const made = { ...(optionFor(actor, draft[into]) === chosen ? draft[into] : actOf(chosen)), ...(slot && { slot }) };
    const next = { ...draft, [into]: made };
    const hasMetamagic = chosen.level !== null && Boolean(chosen.extras?.length);
    const settled =
      chosen.slots.length < 2 && !chosen.takes_form && !hasMetamagic && !takesNote(chosen) && !(board && chosen.at);
    if (chosen.aim === "self" && settled) return finish(next, into);
    setDraft(next);
    setPart(into);
    setAiming(true);
    setSplit(false);
  }

  function aim(id: string, maim?: Act["maim"]) {
    if (catches(actor, option) && isMeasured(id))
      return setDraft({ ...draft, [part]: { ...act, target: id, targets: undefined, at: undefined } });
    const aimed = { ...draft, [part]: { ...act, target: id, targets: undefined, maim } };
    // On the board a target can be tapped before the form is chosen.
    if (!several) return lacksForm(actor, act) ? setDraft(aimed) : finish(aimed, part);

    setDraft({ ...draft, [part]: { ...act, target: undefined, targets: toggled(aimedAt(act), id) } });
  }

  useKeys((key, event) => {
    if (!gm || event.ctrlKey || event.metaKey) return false;
    if (key === "Enter" && complete && !(event.target instanceof HTMLButtonElement)) send(draft);
    else if (isTyping(event.target)) return false;
    else if (key === "M" && !outOfTurn)
      setDraft({ ...draft, conduct: conduct.move ? { push: conduct.push } : { ...conduct, move: moving(actor) } });
    else if (key === "Backspace" && aiming) setAiming(false);
    else if (key === "Backspace") setSieve({ text: "" });
    else if (aiming) {
      const target = targets[TARGET_KEYS.indexOf(key)];
      if (!target) return false;
      aim(target.id);
    } else {
      const pressed = [...rows.own.flatMap((row) => [row, ...(row.ways ?? [])]), ...rows.basic].find(
        (each) => each.key === key,
      );
      if (!pressed) return false;
      pick(pressed);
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
        {long && (
          <Sifter
            {...{ actor, sieve }}
            spent={actor.options.flatMap(({ use, cost }) => (cost !== "rider" && handles?.[use ?? ""]?.pool) || [])}
            keys={gm}
            onChange={(changed) => {
              setSieve(changed);
              setAiming(false);
            }}
            onEnter={() => [...rows.own, ...rows.basic].slice(0, 1).forEach(pick)}
          />
        )}
        <ActionList
          {...{ rows, isChosen }}
          opened={sieve.opened}
          keys={gm && !aiming}
          onPick={pick}
          onUnfold={() => setSieve({ ...sieve, blockedToo: true })}
        />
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
            {option.takes_form && (
              <FormList
                key={option.use}
                {...{ actor, act, habits }}
                slot={act.slot ?? option.slots[0]}
                onChange={(changed) => setDraft({ ...draft, [part]: changed })}
                onSettled={(changed) => {
                  const next = { ...draft, [part]: changed };
                  if (option.aim === "self") finish(next, part);
                  else setDraft(next);
                }}
              />
            )}
            <TargetList
              {...{ actor, targets, several, act }}
              maims={Boolean(option.maims) && !several}
              objections={option.use ? objections?.use[option.use] : objections?.do[option.do ?? ""]}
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
            if (complete) send(draft);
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
          <Button kind="primary" hotkey={gm ? "Enter" : undefined} disabled={!complete} onClick={() => send(draft)}>
            {t(atOnce ? "act" : "declare")}
          </Button>
        </div>
      </div>
    </div>
  );
}
