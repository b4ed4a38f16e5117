import type { ComponentChildren, ComponentProps } from "preact";
import type { GmView } from "../api/types";
import { dictionary } from "../core/language";
import { everyone, inRounds, undeclared } from "../table/roster";
import { Button } from "../ui/Button";
import { PARTY, sideName } from "../words/sides";
import { cardOf, type Desk, useDesk } from "./desk";
import { Tool } from "./Tool";
import { awaitedMonsters, monstersOutOfTurn, repeaters } from "./tools";

const t = dictionary({
  startFight: ["Start a fight", "Начать бой"],
  endFight: ["End the fight", "Закончить бой"],
  declare: ["Declare: {name}", "Заявка: {name}"],
  act: ["Act", "Действие"],
  tend: ["Give aid: {name}", "Оказать помощь: {name}"],
  repeatMonsters: ["Monsters as last round", "Монстры как в прошлом раунде"],
  repeatParty: ["Party as last round", "Отряд как в прошлом раунде"],
  propose: ["Bots declare for the monsters", "Боты заявляют за монстров"],
  proposeTurn: ["Ask the bot", "Спросить бота"],
  tactics: ["Tactics…", "Тактика…"],
  again: ["Again: {action}", "Снова: {action}"],
  skipRound: ["Skip the round", "Пропустить раунд"],
  playOut: [
    "Play rounds until nobody is dying, burning or bleeding",
    "Играть раунды, пока кто-то умирает, горит или истекает кровью",
  ],

  peace: ["No fight is going on.", "Боя нет."],
  peril: [
    "Somebody is dying, burning or bleeding. Help them, or play it out.",
    "Кто-то умирает, горит или истекает кровью. Помогите или доиграйте.",
  ],
  won: ["Only one side is still up: {side}.", "В строю осталась одна сторона: {side}."],
  nobodyUp: ["Nobody is still up.", "В строю никого не осталось."],
  opening: [
    "Everyone declares an action, and then all act at once, step by step.",
    "Сначала каждый заявляет действие, потом все действуют разом, шаг за шагом.",
  ],
  waitingFor: ["Yet to declare: {names}", "Ещё без заявки: {names}"],
  others: ["{names} and {n} more", "{names} и ещё {n}"],
  allDeclared: ["Everyone has declared.", "Все заявки сделаны."],
  locked: [
    "Locked. Click a declaration to correct its facts.",
    "Заявки закрыты. Нажмите на заявку, чтобы уточнить обстоятельства.",
  ],
  played: ["Every step is played.", "Все шаги разыграны."],
  first: ["First: {name}", "Начинает: {name}"],
  turn: ["Turn: {name}", "Ходит: {name}"],
  onDeck: ["Then: {name}", "Затем: {name}"],
});

const MOST_NAMED = 4;

type Way = ComponentProps<typeof Tool>;

/** One large button for what comes next, so that a newcomer can play a whole fight by it, and the rest below. */
export function WayOn({ view, children }: { view: GmView; children: ComponentChildren }) {
  const desk = useDesk();
  const [lead, ...rest] = ways(desk, view);
  return (
    <>
      {lead && <Tool {...lead} kind="primary" class="now-next" />}
      <p class="now-status" role="status">
        {status(view)}
      </p>
      <div class="now-tools">
        {rest.map((way) => (
          <Tool key={way.tool} {...way} />
        ))}
        {view.whose_turn === null &&
          awaitedMonsters(view).length > 0 &&
          rest.some(({ tool }) => tool === "propose") && (
            <Button kind="quiet" onClick={(event) => desk.open("proposals", { anchor: event.currentTarget })}>
              {t("tactics")}
            </Button>
          )}
        {children}
      </div>
    </>
  );
}

/** The likeliest first. */
function ways(desk: Desk, view: GmView): Way[] {
  const fight: Way = { tool: "fight", kind: "quiet", children: t(view.fighting ? "endFight" : "startFight") };
  const { over, contested } = view;
  const playOut: Way[] = view.in_peril && !contested ? [{ tool: "playOut", kind: "quiet", label: t("playOut") }] : [];
  if (!inRounds(view)) return [...tending(desk, view), ...playOut, fight];

  const idle = view.phase === "declaring" && view.steps.length === 0 && undeclared(view).length > 0;
  const next: Way = { tool: "next", children: idle ? t("skipRound") : view.next };
  if (over) return view.in_peril ? [next, ...playOut, fight] : [fight, next];

  const [repeater] = repeaters(view);
  const repeat = (text: Way["children"]): Way[] =>
    repeater ? [{ tool: "repeat", icon: "repeat", children: text }] : [];
  const propose = (children: string): Way[] => {
    if (awaitedMonsters(view).length > 0) return [{ tool: "propose", children }];
    return monstersOutOfTurn(view).length > 0 ? [{ tool: "propose", children: t("proposeTurn") }] : [];
  };
  if (view.whose_turn !== null) {
    const actor = view.creatures[view.whose_turn];
    const act: Way[] = actor?.can_declare ? [{ tool: "declare", icon: "sword", children: t("act") }] : [];
    const last = repeater?.last_declaration?.text;
    const acts = [
      ...act,
      ...propose(t("proposeTurn")),
      ...repeat(<span class="clipped">{t("again", { action: last ?? "" })}</span>),
    ];
    return [...(actor?.due ? [...acts, next] : [next, ...acts]), ...playOut, fight];
  }
  const again = repeat(t(repeater?.side === PARTY ? "repeatParty" : "repeatMonsters"));
  const bots = propose(t("propose"));
  if (view.phase !== "declaring") return [next, ...bots, ...again, ...playOut, fight];
  const declare = declaring(desk, view);
  // Players may want to speak for themselves, so the party's repeat never leads.
  if (repeater && repeater.side !== PARTY) return [...again, next, ...bots, ...playOut, fight];
  return [...declare, next, ...bots, ...again, ...playOut, fight];
}

/** Playing the rounds out gives no aid, so it never leads while a hero could be saved. */
function tending(desk: Desk, view: GmView): Way[] {
  const party = everyone(view).filter(({ side }) => side === PARTY);
  const up = party.filter(({ status }) => status === "up");
  const helper = up.find((each) => each === desk.current) ?? up.find(({ kit_uses }) => kit_uses > 0) ?? up[0];
  if (!helper || !party.some(({ status }) => status === "dying")) return [];
  const { id, name } = helper;
  const onClick = () => desk.open("outOfTurn", { id, anchor: cardOf(id) });
  const key = desk.current !== helper && { hotkey: undefined };
  const children = <span class="clipped">{t("tend", { name })}</span>;
  return [{ tool: "outOfTurn", icon: "heart", disabled: false, onClick, ...key, children }];
}

/** For the selected creature if it has yet to declare, or else for the first that has. */
function declaring(desk: Desk, view: GmView): Way[] {
  const awaited = undeclared(view);
  const creature = awaited.find((each) => each === desk.current) ?? awaited[0];
  if (!creature) return [];
  const { id, name } = creature;
  const onClick = () => desk.open("declare", { id, anchor: cardOf(id) });
  // The key goes to the selected creature, even if it has declared.
  const key = desk.current?.can_declare && desk.current !== creature && { hotkey: undefined };
  return [{ tool: "declare", onClick, ...key, children: <span class="clipped">{t("declare", { name })}</span> }];
}

function status(view: GmView): string {
  if (!inRounds(view)) return t(view.in_peril ? "peril" : "peace");
  const { over, victor } = view;
  if (over && view.in_peril) return t("peril");
  if (over) return victor === null ? t("nobodyUp") : t("won", { side: sideName(victor) });
  if (view.rules.initiative === "turns") return turns(view);
  if (view.phase === "between") return t("opening");
  if (view.phase === "steps") return t(view.steps.length > 0 ? "locked" : "played");
  const names = undeclared(view).map(({ name }) => name);
  if (names.length === 0) return everyone(view).some(({ declaration }) => declaration) ? t("allDeclared") : "";
  const first = names.slice(0, MOST_NAMED).join(", ");
  return t("waitingFor", {
    names: names.length > MOST_NAMED ? t("others", { names: first, n: names.length - MOST_NAMED }) : first,
  });
}

function turns({ up_next: next, whose_turn: now, creatures }: GmView): string {
  const said = (key: "first" | "turn" | "onDeck", id?: string | null) =>
    id && t(key, { name: creatures[id]?.name ?? id });
  return [said("turn", now), said(now === null ? "first" : "onDeck", next)].filter(Boolean).join(" · ");
}
