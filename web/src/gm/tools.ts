/** Everything that has a key. The buttons, the hotkeys and the list behind `?` all come from here. */
import type { Command, GmCreature, GmView } from "../api/types";
import { dictionary } from "../core/language";
import { answerTo } from "../table/RollPrompt";
import { everyone, inRounds, undeclared } from "../table/roster";
import { PARTY } from "../words/sides";
import { cardOf, type Desk, LAYOUTS, layout } from "./desk";
import type { DialogName } from "./dialogs/Dialogs";
import { tacticsAt } from "./tactics";

export const toolName = dictionary({
  next: ["Next step, turn or round", "Следующий шаг, ход или раунд"],
  repeat: ["As last round", "Как в прошлом раунде"],
  propose: ["The bots choose for the monsters", "Боты выбирают за монстров"],
  roll: ["Let the program roll", "Пусть бросит программа"],
  rollAll: ["Roll all", "Бросить всё"],
  playOut: ["Play out", "Доиграть"],
  fight: ["Start or end a fight", "Начать или закончить бой"],
  undo: ["Undo", "Отменить"],
  redo: ["Redo", "Вернуть"],
  declare: ["Declare", "Заявка"],
  heal: ["Heal", "Лечение"],
  condition: ["Condition", "Состояние"],
  outOfTurn: ["Out of turn", "Вне очереди"],
  opportunity: ["Opportunity", "Провоц. атака"],
  check: ["Check", "Проверка"],
  care: ["Potion", "Зелье"],
  surroundings: ["Who is near", "Кто рядом"],
  numbers: ["Numbers", "Правка"],
  statBlock: ["Stat block", "Блок параметров"],
  dice: ["Real dice or the program's", "Живые кости или программа"],
  remove: ["Remove from the table", "Убрать со стола"],
  area: ["Area", "По области"],
  board: ["The board, the cards or both", "Поле, карточки или всё вместе"],
  add: ["Add creatures", "Добавить существ"],
  time: ["Let time pass", "Промотать время"],
  weather: ["Weather", "Погода"],
  rest: ["Rest", "Отдых"],
  help: ["Keys", "Клавиши"],
});

export type ToolName = Parameters<typeof toolName>[0];

/** Gives what the tool would do now, or nothing if it cannot be used. `anchor` is its button, if one was clicked. */
type Use = (desk: Desk) => ((anchor?: Element) => void) | undefined | false;

function sends(command: (desk: Desk) => Command | undefined | null | false): Use {
  return (desk) => {
    const made = command(desk);
    return made ? () => desk.table.send(made) : undefined;
  };
}

function opens(name: DialogName): Use {
  return (desk) => (anchor) => desk.open(name, { anchor });
}

function opensFor(name: DialogName, fits: (creature: GmCreature) => boolean = () => true): Use {
  return (desk) => {
    const creature = desk.current;
    return creature && fits(creature) && (() => desk.open(name, { id: creature.id, anchor: cardOf(creature.id) }));
  };
}

const isUp = (creature: GmCreature) => creature.status === "up";

/** The monsters first, and the party on a second press, since players may want to speak for themselves. */
export function repeaters(view: GmView): GmCreature[] {
  const able = everyone(view).filter((creature) => creature.can_declare && creature.last_declaration);
  if (view.rules.initiative === "turns") return able.filter((creature) => creature.id === view.whose_turn);
  const monsters = able.filter((creature) => creature.side !== PARTY);
  return monsters.length > 0 ? monsters : able;
}

export function repeatFor(creatures: GmCreature[]): Command {
  return { repeat: { actors: creatures.map(({ id }) => id) } };
}

function repeat(desk: Desk): ReturnType<Use> {
  const actors = repeaters(desk.view);
  if (actors.some(({ last_declaration: last }) => last?.spends)) return opens("repeat")(desk);
  return actors.length > 0 && (() => desk.table.send(repeatFor(actors)));
}

export function awaitedMonsters(view: GmView): GmCreature[] {
  return undeclared(view).filter(({ side }) => side !== PARTY);
}

/** Those whose legendary or lair actions are due. */
export function monstersOutOfTurn(view: GmView): GmCreature[] {
  const due = view.reminders.filter(({ what }) => what !== "hiding").map(({ creature }) => creature);
  return everyone(view).filter(({ id, side }) => side !== PARTY && due.includes(id));
}

function propose(desk: Desk): ReturnType<Use> {
  const { view, table } = desk;
  if (awaitedMonsters(view).length === 0) return monstersOutOfTurn(view).length > 0 && opens("proposals")(desk);
  if (view.whose_turn !== null) return opens("proposals")(desk);
  return () => table.send({ propose: { tactics: tacticsAt(table.id) } });
}

/** What a creature's line of action opens: its declaration, the facts of a locked one, or an action between fights. */
export function actionDialog(view: GmView, creature: GmCreature): DialogName | undefined {
  if (view.phase === "steps") return creature.declaration ? "facts" : undefined;
  if (!creature.can_declare) return undefined;
  return inRounds(view) || creature.declaration ? "declare" : "outOfTurn";
}

function declare(desk: Desk): ReturnType<Use> {
  const { view } = desk;
  const candidates = view.whose_turn === null ? [desk.current, undeclared(view)[0]] : [view.creatures[view.whose_turn]];
  for (const creature of candidates) {
    const name = creature && actionDialog(view, creature);
    if (name) return () => desk.open(name, { id: creature.id, anchor: cardOf(creature.id) });
  }
  return undefined;
}

export function otherDice({ id, dice }: GmCreature): Command {
  return { set: { target: id, dice: dice === "hand" ? "program" : "hand" } };
}

function heal(desk: Desk): void {
  desk.amount.value = `+${desk.amount.value.replace(/^\+/, "")}`;
  desk.amountInput.current?.focus();
}

function point(desk: Desk, pointing: "area" | "opportunity"): void {
  const stopping = desk.pointing.value === pointing;
  // One creature is selected nearly always, and seldom as the first of an area.
  if (pointing === "area" && !stopping && desk.selected.length < 2) desk.selection.value = [];
  desk.pointing.value = stopping ? null : pointing;
}

/** The first press puts the fight on a board. */
function showBoard({ view, table }: Desk): void {
  const next = view.board ? LAYOUTS[LAYOUTS.indexOf(layout.value) + 1] : undefined;
  layout.value = next ?? "both";
  if (!view.board) table.send({ set_out: {} });
}

export const TOOLS: Record<ToolName, [key: string, use: Use]> = {
  next: ["N", sends(({ view }) => view.waiting.length === 0 && view.roster.length > 0 && { next: {} })],
  repeat: ["L", repeat],
  propose: ["Y", propose],
  roll: ["R", sends(({ prompt }) => prompt && prompt.wants !== "choice" && answerTo(prompt))],
  rollAll: [
    "A",
    sends(({ view }) => {
      const roll = view.waiting.find(({ wants }) => wants !== "choice");
      return roll && { answer: { all: true, question: roll.id } };
    }),
  ],
  playOut: ["P", sends(({ view }) => view.in_peril && view.waiting.length === 0 && { play_out: {} })],
  fight: ["F", (desk) => desk.view.roster.length > 0 && opens(desk.view.fighting ? "endFight" : "startFight")(desk)],
  undo: ["Z", sends(({ view }) => view.undo !== null && { undo: {} })],
  redo: ["X", sends(({ view }) => view.redo !== null && { redo: {} })],

  declare: ["D", declare],
  heal: ["H", (desk) => desk.current && (() => heal(desk))],
  condition: ["C", opensFor("condition", (creature) => creature.status !== "dead")],
  outOfTurn: ["U", opensFor("outOfTurn", isUp)],
  opportunity: ["O", (desk) => desk.current?.can_react && (() => point(desk, "opportunity"))],
  check: ["K", opensFor("check", isUp)],
  care: ["G", opensFor("care")],
  surroundings: ["J", opensFor("surroundings", isUp)],
  numbers: ["S", opensFor("numbers")],
  statBlock: ["V", opensFor("statBlock")],
  dice: ["M", sends(({ current }) => current && otherDice(current))],
  remove: [
    "Delete",
    sends(({ selected }) => selected.length > 0 && { remove: { targets: selected.map(({ id }) => id) } }),
  ],
  area: ["E", (desk) => desk.view.roster.length > 0 && (() => point(desk, "area"))],

  board: ["Q", (desk) => (desk.view.board || desk.view.roster.length > 0) && (() => showBoard(desk))],
  add: ["I", opens("add")],
  time: ["T", opens("time")],
  weather: ["W", (desk) => desk.view.rules.weather && opens("weather")(desk)],
  rest: ["B", opens("rest")],
  help: ["?", opens("help")],
};
