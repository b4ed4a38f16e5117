import { useTable } from "../api/table";
import type { GmView } from "../api/types";
import { dictionary } from "../core/language";
import { everyone } from "../table/roster";
import { Button } from "../ui/Button";
import { lesson, teach } from "./lesson";

const t = dictionary({
  hint: ["Hint", "Подсказка"],
  gotIt: ["Got it", "Понятно"],
  enough: ["No more hints", "Хватит подсказок"],
  button: [
    "The large button above is always what comes next: you can play the whole fight by it. Try anything, since Z takes it back.",
    "Большая кнопка сверху — всегда следующий шаг: ею можно сыграть весь бой. Пробуйте что угодно: Z отменит любое действие.",
  ],
  declare: [
    "Everyone declares first, and then all act at once. For a hero, pick an action and a target. Y has the bots declare for the monsters.",
    "Сначала все делают заявки, потом действуют разом. За героя выберите действие и цель. По Y за монстров заявят боты.",
  ],
  act: [
    "Creatures act in turn: pick an action and a target, then pass the turn with N. In a monster's turn, Y asks a bot.",
    "Существа ходят по очереди: выберите действие и цель, затем передайте ход клавишей N. В ход монстра Y спросит бота.",
  ],
  cells: [
    "Damage drains the upper row of cells, which is life. Once it is empty, the creature may start dying; the lower row is what it has left.",
    "Урон опустошает верхний ряд ячеек — это жизнь. Когда он кончится, существо может оказаться при смерти; нижний ряд — его последний запас.",
  ],
  why: [
    "Each line of the log shows its arithmetic. Point at one and press “why?” to read the rule behind it.",
    "В каждой строке журнала видна арифметика. Наведите на строку и нажмите «почему?», чтобы прочесть правило.",
  ],
  damage: [
    "For anything else that hurts or heals, click a creature, type “12”, “2d6 fire” or “+8”, and press Enter. The saves follow by themselves.",
    "Любой другой урон или лечение: щёлкните существо, наберите «12», «2к6 огонь» или «+8» и нажмите Enter. Спасброски последуют сами.",
  ],
  players: [
    "The die on a card switches it to real dice. The phone at the top gives each player a QR code, to declare and roll for themselves.",
    "Кость на карточке переключает существо на настоящие кости. Телефон вверху даёт каждому игроку QR-код, чтобы он заявлял и бросал сам.",
  ],
  after: [
    "Wounds outlast a fight, and B rests the party. For a game of your own, choose “Campaigns” in the menu. ? lists every key.",
    "Раны остаются и после боя; B — отдых отряда. Для своей игры выберите в меню «Кампании». По ? — список всех клавиш.",
  ],
});

const begun = (view: GmView) => view.round > 1 || view.phase !== "between";
const blooded = (view: GmView) => everyone(view).some(({ hp, max_hp }) => hp < max_hp);
const fighting = (view: GmView) => view.fighting && !view.over;

/** When each is of use. The first that is shows, and play moves it on even if nobody dismisses it. */
const DUE = {
  after: (view) => !fighting(view),
  button: (view) => !begun(view),
  declare: (view) => view.rules.initiative === "declared" && view.round === 1 && view.phase === "declaring",
  act: (view) => view.rules.initiative === "turns" && view.round === 1 && begun(view) && !blooded(view),
  cells: (view) => view.rules.health === "cells" && view.round <= 2 && blooded(view),
  why: (view) => view.round <= 3 && blooded(view),
  damage: (view) => view.round > 1 && view.round <= 4,
  players: (view) => view.round > 1,
} satisfies Record<string, (view: GmView) => boolean>;

type Hint = keyof typeof DUE;

const HINTS = Object.keys(DUE) as Hint[];

export function Hints({ view }: { view: GmView }) {
  const { id } = useTable();
  const [campaign, ...dismissed] = lesson.value;
  const hint = campaign === id && HINTS.find((each) => !dismissed.includes(each) && DUE[each](view));
  if (!hint) return null;
  return (
    <aside class="panel lesson" data-hint={hint} aria-label={t("hint")}>
      <p aria-live="polite">{t(hint)}</p>
      <div class="row">
        <Button onClick={() => teach(id, [...dismissed, hint])}>{t("gotIt")}</Button>
        <Button kind="quiet" onClick={() => teach(id, HINTS)}>
          {t("enough")}
        </Button>
      </div>
    </aside>
  );
}
