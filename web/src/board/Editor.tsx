import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Command } from "../api/types";
import { Button } from "../ui/Button";
import { classes } from "../ui/classes";
import { NumberInput, Segments } from "../ui/fields";
import { BoardMap, type MapProps } from "./BoardMap";
import { Patch } from "./layers";
import { Settings } from "./Settings";
import { type Board, covers, placed, type Runs, type Square, same, shifted, stroke, tokenAt } from "./squares";
import type { Drag } from "./useHands";
import { t } from "./words";

export type Arrange = (command: Pick<Command, "place" | "board" | "set_out">) => Promise<boolean>;

const TOOLS = ["hand", "walls", "rough", "clear"] as const;
type Tool = (typeof TOOLS)[number];
const USUAL_FEET = 30;

/** What a drag has come to so far. It shows until the server has answered. */
interface Sketch {
  places?: Record<string, Square>;
  painted?: Square[];
  box?: Runs;
}

interface Props extends Omit<MapProps, "onDrag" | "onDrop" | "still" | "children"> {
  selected: string[];
  onSelect: (ids: string[]) => void;
  /** A click on a creature. */
  onPoint: (id: string, adding: boolean) => void;
  arrange: Arrange;
  /** What to say below it while creatures are in hand. */
  children: ComponentChildren;
}

/** The GM's board: placing, painting and setting out. Its `onTap` gets the taps that are for none of these. */
export function Editor({ board, onSelect, onPoint, arrange, onTap, onConfirm, children, ...rest }: Props) {
  const { selected } = rest;
  const [tool, setTool] = useState<Tool>("hand");
  const [sketch, setSketch] = useState<Sketch | null>(null);
  const [settings, setSettings] = useState<Element | null>(null);
  const absent = board.tokens.filter(({ place, health }) => !place && health !== "dead");
  const inHand = absent.find(({ id }) => id === selected.at(-1));

  function dragging(draw: (over: Square) => Sketch, finish: (drawn: Sketch) => unknown): Drag {
    let drawn: Sketch | null = null;
    const cancel = () => setSketch((shown) => (shown === drawn ? null : shown));
    return {
      cancel,
      over(square) {
        drawn = draw(square);
        setSketch(drawn);
      },
      drop: () => Promise.resolve(drawn && finish(drawn)).then(cancel),
    };
  }

  function paint(squares: Square[]) {
    const free = squares.filter((square) => tool !== "walls" || (tokenAt(board, square)?.health ?? "dead") === "dead");
    const once = new Map((free.length > 0 ? free : squares).map((square) => [`${square}`, square]));
    return arrange({ board: { [tool]: [...once.values()] } });
  }

  const shown = {
    ...board,
    tokens: board.tokens.map((token) => ({ ...token, place: sketch?.places?.[token.id] ?? token.place })),
  };

  function drag(from: Square, adding: boolean): Drag | undefined {
    if (tool !== "hand") {
      const painted = [from];
      const draw = (over: Square) => {
        painted.push(...stroke(painted.at(-1) ?? from, over).slice(1));
        return { painted };
      };
      return dragging(draw, () => paint(painted));
    }
    const held = tokenAt(shown, from);
    if (!held) return adding ? boxing(from) : undefined;
    const ids = selected.includes(held.id) ? selected : [...(adding ? selected : []), held.id];
    const moving = placed(shown).filter(({ id }) => ids.includes(id));
    onSelect(ids);
    return dragging(
      (over) => ({
        places: Object.fromEntries(
          moving.map(({ id, place }) => [id, shifted(place, [over[0] - from[0], over[1] - from[1]])]),
        ),
      }),
      ({ places }) => !same(places?.[held.id], held.place) && arrange({ place: places }),
    );
  }

  function boxing(from: Square): Drag {
    return dragging(
      (over) => ({ box: box(from, over) }),
      ({ box = [] }) => onSelect(placed(board).flatMap(({ id, place }) => (covers(box, place) ? [id] : []))),
    );
  }

  const tap: MapProps["onTap"] = (square, how) => {
    const token = tokenAt(board, square);
    if (tool !== "hand") paint([square]);
    else if (token && !how.other) onPoint(token.id, how.adding);
    else if (inHand) arrange({ place: { [inHand.id]: square } });
    else onTap?.(square, how);
  };

  return (
    <section class={classes("board-editor", tool !== "hand" && "painting")} aria-label={t("board")}>
      <div class="board-tools">
        <Segments<Tool>
          label={t("tool")}
          value={tool}
          onChange={setTool}
          choices={TOOLS.map((each) => [each, t(each)])}
        />
        <SetOut arrange={arrange} />
        <Button kind="quiet" icon="dots" label={t("settings")} onClick={(event) => setSettings(event.currentTarget)} />
      </div>
      <BoardMap
        {...rest}
        board={shown}
        trying={sketch ? undefined : rest.trying}
        reach={sketch || tool !== "hand" ? undefined : rest.reach}
        still={sketch !== null}
        onTap={tap}
        onConfirm={tool === "hand" ? onConfirm : undefined}
        onDrag={drag}
        onDrop={(square, id) => absent.some((token) => token.id === id) && arrange({ place: { [id]: square } })}
      >
        {sketch?.painted && <Patch kind={`sketch ${tool}`} runs={sketch.painted.map(([x, y]) => [x, y, 1])} />}
        {sketch?.box && <Patch kind="reach" runs={sketch.box} />}
      </BoardMap>
      {absent.length > 0 && (
        <div class="board-tray">
          <span class="hint">{t("tray")}</span>
          {absent.map(({ id, name }) => (
            <Button
              key={id}
              draggable
              pressed={id === inHand?.id}
              onDragStart={(event) => event.dataTransfer?.setData("text/plain", id)}
              onClick={() => onSelect([id])}
            >
              {name}
            </Button>
          ))}
        </div>
      )}
      <div class="board-bar">
        {tool === "hand" && !inHand ? (
          children
        ) : (
          <p class="board-words hint">{t(tool === "hand" ? "putHint" : "paintHint")}</p>
        )}
      </div>
      {settings && <Settings board={board} arrange={arrange} anchor={settings} onClose={() => setSettings(null)} />}
    </section>
  );
}

function box([x1, y1]: Square, [x2, y2]: Square): Runs {
  return Array.from({ length: Math.abs(y2 - y1) + 1 }, (_, row) => [
    Math.min(x1, x2),
    Math.min(y1, y2) + row,
    Math.abs(x2 - x1) + 1,
  ]);
}

function SetOut({ arrange }: { arrange: Arrange }) {
  const [feet, setFeet] = useState<number | null>(USUAL_FEET);
  return (
    <form
      class="board-set-out"
      onSubmit={(event) => {
        event.preventDefault();
        event.currentTarget.querySelector("input")?.blur();
        arrange({ set_out: { distance: feet ?? USUAL_FEET } });
      }}
    >
      <NumberInput
        aria-label={t("distance")}
        min={5}
        max={900}
        value={feet}
        onChange={setFeet}
        onFocus={(event) => event.currentTarget.select()}
      />
      <span class="hint">{t("feet")}</span>
      <Button type="submit" kind="quiet" label={t("setOutHint")}>
        {t("setOut")}
      </Button>
    </form>
  );
}

export function TakeOff({ board, selected, arrange }: { board: Board; selected: string[]; arrange: Arrange }) {
  const ids = placed(board).flatMap(({ id }) => (selected.includes(id) ? [id] : []));
  return ids.length === 0 ? null : (
    <Button kind="quiet" onClick={() => arrange({ place: Object.fromEntries(ids.map((id) => [id, null])) })}>
      {t("takeOff")}
    </Button>
  );
}
