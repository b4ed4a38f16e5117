import type { Api } from "../../api/types";
import { dictionary } from "../../core/language";
import { DAY } from "../../table/Moment";
import type { IconName } from "../../ui/Icon";

export const t = dictionary({
  title: ["The adventuring day", "День приключений"],
  none: [
    "Line up prepared encounters, rests and nights, and see what the party has left after each.",
    "Выстройте заготовленные столкновения, привалы и ночёвки и узнайте, что останется у отряда после каждого этапа.",
  ],
  new: ["New day", "Новый день"],
  numbered: ["Day {n}", "День {n}"],
  which: ["Which day", "Какой день"],
  name: ["Name", "Название"],
  delete: ["Delete the day", "Удалить день"],
  deleted: ["Deleted: {name}", "Удалено: {name}"],
  print: ["Sheet to print", "Лист для печати"],
  stages: ["Stages", "Этапы"],
  stage: ["Stage {n}", "Этап {n}"],
  earlier: ["Earlier: {name}", "Раньше: {name}"],
  remove: ["Remove: {name}", "Убрать: {name}"],
  addFight: ["Add an encounter…", "Добавить столкновение…"],
  prepare: ["Prepare encounters", "Заготовить столкновения"],
  gone: ["(a deleted encounter)", "(удалённое столкновение)"],
  short: ["Short rest", "Короткий отдых"],
  long: ["A night's rest", "Ночёвка"],
  idle: ["An idle day", "День бездействия"],
  hours: ["Waiting: {n} h", "Ожидание: {n} ч"],
  foes: ["How the foes play", "Как играют враги"],
  careless: ["Careless", "Беспечно"],
  sensible: ["Sensible", "Разумно"],
  ruthless: ["Ruthless", "Безжалостно"],
  pushes: ["Bloodied heroes push on", "Окровавленные герои бьются дальше"],
  empty: ["Add an encounter or a rest to begin.", "Для начала добавьте столкновение или отдых."],
  progress: ["Days played: {done} of {all} · seed\u00a0{seed}", "Сыграно дней: {done} из {all} · зерно\u00a0{seed}"],
  method: [
    "From the party as it is now. Four days in five fall within a band; whiskers are 95% intervals. A beaten party fights no more until a night.",
    "Отряд начинает таким, каков он сейчас. В полосу попадают четыре дня из пяти; усы — 95%-е интервалы. Разбитый отряд до ночёвки не сражается.",
  ],
  whose: ["Whose figures", "Чьи числа"],
  party: ["The whole party", "Весь отряд"],
  start: ["Now", "Сейчас"],
  won: ["won {share}", "победа {share}"],
  rounds: ["rounds: {n}", "раундов: {n}"],
  fought: ["reached: {share}", "доходят: {share}"],
  cells: ["Hit cells", "Ячейки хитов"],
  hp: ["HP", "Хиты"],
  slots: ["Spell slots", "Ячейки заклинаний"],
  hit_dice: ["Hit dice", "Кости хитов"],
  kits: ["Kit uses", "Комплект целителя"],
  potions: ["Potions", "Зелья"],
  injuries: ["Injuries", "Травмы"],
  exhaustion: ["Exhaustion", "Истощение"],
  dead: ["Dead", "Гибель"],
  anyDead: ["Somebody is dead", "Кто-то погиб"],
  beaten: ["Beaten", "Отряд разбит"],
  of: ["of {n}", "из {n}"],
  line: ["Bloodied below the dashes", "ниже пунктира — окровавлен"],
  spread: ["Four days in five: {low} to {high}", "Четыре дня из пяти: от {low} до {high}"],
  interval: ["95% interval: {low} to {high}", "95%-й интервал: от {low} до {high}"],
});

export type Stage = Api["DayStage"];

export const ICONS: Record<Api["StageReport"]["kind"], IconName> = {
  fight: "sword",
  short: "tent",
  long: "moon",
  wait: "clock",
};

export function kindOf({ encounter, rest }: Stage): keyof typeof ICONS {
  return encounter ? "fight" : (rest ?? "wait");
}

export function stageName({ encounter, rest, wait }: Stage, encounters: { id: number; name: string }[]): string {
  if (encounter) return encounters.find(({ id }) => id === encounter)?.name ?? t("gone");
  if (rest) return t(rest);
  return wait === DAY ? t("idle") : t("hours", { n: Math.round((wait ?? 0) / 360) / 10 });
}
