import { useTable } from "../../api/table";
import { dictionary } from "../../core/language";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { teach } from "../lesson";
import { TOOLS, type ToolName, toolName } from "../tools";
import type { TableProps } from "./Dialogs";

const t = dictionary({
  hints: ["Show the hints", "Показать подсказки"],
  position: [
    "Keys go by their place on the keyboard, in any layout.",
    "Клавиши работают в любой раскладке: важно место на клавиатуре.",
  ],
  round: ["The round", "Раунд"],
  creature: ["The selected creature", "Выбранное существо"],
  table: ["The table", "Стол"],
  typing: ["Select, type, Enter", "Выбрать, ввести, Enter"],
  select: ["Select; with Shift, several", "Выбрать; с Shift — нескольких"],
  escape: ["Put it down; back to the waiting roll", "Сбросить; вернуться к броску"],
  board: ["On the board", "На поле"],
  cursor: ["Move the cursor; with Shift, drag or paint", "Двигать курсор; с Shift — тащить или рисовать"],
  jump: ["The creature before, or after", "Предыдущее или следующее существо"],
  choose: ["Choose the square; again, confirm", "Выбрать клетку; ещё раз — подтвердить"],
  zoom: ["Zoom; show everyone", "Масштаб; показать всех"],
  plain: ["Damage, or dice for the program to roll", "Урон или кости, которые бросит программа"],
  plainExample: ["12, 2d6+3", "12, 2к6+3"],
  typed: ["Of a type; its first letters will do", "С видом урона; хватит первых букв"],
  typedExample: ["12 fire", "12 огонь"],
  attack: ["From an attack, or a critical hit", "От атаки или критического попадания"],
  attackExample: ["12 attack, 12 crit", "12 атака, 12 крит"],
  save: ["With a save for half", "Со спасброском: половина при успехе"],
  saveExample: ["28 fire dex 15", "28 огонь лов 15"],
  rolling: ["Damage for one whose roll waits", "Урон тому, чей бросок ждёт"],
  rollingExample: ["-12", "-12"],
  heal: ["Healing", "Лечение"],
  healExample: ["+8, +2d4+2", "+8, +2к4+2"],
});

const SECTIONS: ["round" | "creature" | "table", ToolName[]][] = [
  ["round", ["next", "propose", "repeat", "roll", "rollAll", "playOut", "fight", "undo", "redo"]],
  [
    "creature",
    [
      "declare",
      "heal",
      "condition",
      "opportunity",
      "outOfTurn",
      "check",
      "care",
      "surroundings",
      "numbers",
      "statBlock",
      "dice",
      "remove",
    ],
  ],
  ["table", ["board", "area", "add", "time", "weather", "rest", "help"]],
];

type Row = readonly [keys: string, meaning: string];

export function HelpDialog({ view, onClose }: TableProps) {
  const { id } = useTable();
  const moving: Row[] = [
    ["↑ ↓ ← →", t("select")],
    ["Esc", t("escape")],
  ];
  const onBoard: Row[] = [
    ["↑ ↓ ← →", t("cursor")],
    ["[ ]", t("jump")],
    ["Enter", t("choose")],
    ["PgUp PgDn Home", t("zoom")],
  ];
  const typing = (["plain", "typed", "attack", "save", "rolling", "heal"] as const).map(
    (kind): Row => [t(`${kind}Example`), t(kind)],
  );
  const hints = (
    <Button
      kind="quiet"
      onClick={() => {
        teach(id);
        onClose();
      }}
    >
      {t("hints")}
    </Button>
  );
  return (
    <Dialog title={toolName("help")} size="large" tools={hints} onClose={onClose}>
      <p class="muted">{t("position")}</p>
      <div class="help">
        {SECTIONS.map(([title, tools]) => (
          <Keys key={title} title={t(title)} rows={tools.map((tool) => [TOOLS[tool][0], toolName(tool)])} />
        ))}
      </div>
      <Keys title={t("typing")} rows={[...moving, ...typing]} />
      {view.board && <Keys title={t("board")} rows={onBoard} />}
    </Dialog>
  );
}

function Keys({ title, rows }: { title: string; rows: Row[] }) {
  return (
    <section>
      <h3 class="eyebrow">{title}</h3>
      <dl class="help-keys">
        {rows.map(([keys, meaning]) => (
          <div key={keys}>
            <dt>
              <kbd>{keys}</kbd>
            </dt>
            <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
