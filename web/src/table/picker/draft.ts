import type { Act, ActionOption, Api, CreatureView, Declaration, View } from "../../api/types";

/** Someone who can be aimed at, as far as this viewer knows them. */
export interface Target {
  id: string;
  name: string;
  side: string;
  up: boolean;
  maimable: boolean;
  /** A few words or numbers on how it is faring. */
  health: string;
}

/** The living, or else the dead, in roster order. */
export function targetsOf(view: View, dead = false): Target[] {
  return view.roster.flatMap((id) => {
    const known = view.creatures[id];
    const seen = known ?? (view.role === "seat" ? view.others[id] : undefined);
    if (!seen) return [];
    const status = "status" in seen ? seen.status : seen.health;
    if ((status === "dead") !== dead) return [];
    return {
      id,
      name: seen.name,
      side: seen.side,
      up: !["dying", "stable", "down"].includes(status),
      maimable: seen.maimable,
      health: "status" in seen ? inNumbers(seen) : seen.vitals ? inNumbers(seen.vitals) : seen.health_text,
    };
  });
}

function inNumbers({ hp, max_hp }: Api["Vitals"]): string {
  return `${hp}/${max_hp}`;
}

/** The likely targets first: enemies for a blow, friends for help. */
export function inLikelyOrder(targets: Target[], actor: CreatureView, option: ActionOption): Target[] {
  const unlikely = (target: Target) => Number((target.side === actor.side) !== (option.aim === "ally"));
  return [...targets].sort((a, b) => unlikely(a) - unlikely(b));
}

export function actOf(option: ActionOption): Act {
  return option.use ? { use: option.use } : { do: option.do, ...(option.kind && { kind: option.kind }) };
}

export function optionFor(actor: CreatureView, act: Act | null | undefined): ActionOption | undefined {
  if (!act) return undefined;
  const { use = null, do: basic = null, kind = null } = act;
  return actor.options.find((option) => option.use === use && option.do === basic && option.kind === kind);
}

/** On the board an area catches whoever is in it, so it names one creature at the most, as its aim. */
export function catches(actor: CreatureView, option: ActionOption | undefined): boolean {
  return actor.place !== null && (option?.at === "area" || option?.at === "around");
}

export function aimedAt(act: Act | null | undefined): string[] {
  return act?.targets?.length ? act.targets : act?.target ? [act.target] : [];
}

/** The sheet has no such action, so the GM needs words to apply it. */
export function takesNote(option: ActionOption): boolean {
  return option.do === "cast" || option.do === "simple" || option.do === "other";
}

/** What a declaration says besides its actions. */
export type Conduct = Pick<Declaration, "push" | "move" | "move_first">;

export const PARTS = ["main", "bonus", "second"] as const;
export type Part = (typeof PARTS)[number];

export interface Draft {
  main?: Act;
  bonus?: Act;
  second?: Act;
  /** They stay whichever action is picked. */
  extras: string[];
  conduct: Conduct;
}

export function toDraft(declared: Declaration = {}): Draft {
  const { push, move, move_first, bonus, second, extras = [], ...main } = declared;
  // The table adds that move again for as long as it is needed, and toward whoever is the target then.
  const approach = move_first && move?.toward && aimedAt(main).includes(move.toward);
  return {
    main: main.use || main.do ? main : undefined,
    bonus: bonus ?? undefined,
    second: second ?? undefined,
    extras,
    conduct: approach ? { push } : { push, move, move_first },
  };
}

/** Without those who have hidden or left meanwhile. An act left with no target goes too, unless it is `inHand`. */
export function among(roster: string[], draft: Draft, inHand: Part): Draft {
  const kept = { ...draft };
  for (const part of PARTS) {
    const named = aimedAt(draft[part]);
    const left = named.filter((id) => roster.includes(id));
    if (left.length === named.length) continue;
    const aimed = { ...draft[part], target: undefined, targets: left.length > 0 ? left : undefined };
    kept[part] = aimed.targets || part === inHand ? aimed : undefined;
  }
  const { push, move } = draft.conduct;
  if (!move) return kept;
  const provokes = move.provokes?.filter((id) => roster.includes(id));
  return { ...kept, conduct: isAstray(roster, move) ? { push } : { ...draft.conduct, move: { ...move, provokes } } };
}

/** Whether it goes toward, or away from, one who is no longer there to be seen. */
export function isAstray(roster: string[], { toward, away }: Api["Move"]): boolean {
  return [toward, away].some((id) => id && !roster.includes(id));
}

export function toDeclaration({ main, bonus, second, extras, conduct }: Draft): Declaration {
  return { ...main, extras: extras.length > 0 ? extras : undefined, bonus, second, ...conduct };
}

/** A move starts out provoking those whom the table knows to be at hand. */
export function moving(actor: CreatureView): Declaration["move"] {
  return actor.provokes.length > 0 ? { provokes: actor.provokes } : {};
}

/** A readied action needs no target, as it can wait for any enemy. */
export function isUnaimed(actor: CreatureView, act: Act | undefined): boolean {
  const option = optionFor(actor, act);
  if (act?.at || (actor.place && option?.at === "around")) return false;
  return option?.aim !== "self" && aimedAt(act).length === 0 && !act?.ready;
}

/** One who is in a form already may be leaving it. */
export function lacksForm(actor: CreatureView, act: Act | undefined): boolean {
  const option = optionFor(actor, act);
  return Boolean(option?.takes_form) && !act?.form && !(actor.form && option?.aim === "self");
}

/** With no target an action goes to its actor, which nobody means by a blow. */
export function lacksTarget(actor: CreatureView, act: Act | undefined): boolean {
  return optionFor(actor, act)?.aim === "enemy" && isUnaimed(actor, act);
}
