/** Pointers and keys on the board, as taps and drags on squares. */
import { useRef, useState } from "preact/hooks";
import { type Board, nearestOn, placed, type Square, same, shifted, tokenAt } from "./squares";
import type { Lens } from "./useCamera";

export interface Drag {
  over: (square: Square) => void;
  drop: () => void;
  cancel: () => void;
}

export interface Hands {
  /** `adding` is with Shift, and `other` with the right button. */
  onTap?: (square: Square, how: { adding: boolean; other: boolean }) => void;
  /** Enter, on the square that was tapped last. It says whether there was anything to confirm. */
  onConfirm?: () => boolean;
  /** A drag that it does not take pans the board. Shift and an arrow drag by one square. */
  onDrag?: (from: Square, adding: boolean) => Drag | undefined;
}

const TAP_PX = 7;
export const ZOOM_STEP = 1.3;
const ARROWS: Record<string, Square> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

interface Press {
  start: PointerEvent;
  from: Square;
  moved: boolean;
  drag?: Drag;
}

export function useHands(board: Board, lens: Lens, hands: Hands, home: Square | undefined) {
  const pointers = useRef(new Map<number, PointerEvent>()).current;
  const press = useRef<Press | null>(null);
  const tapped = useRef<Square | null>(null);
  // The cursor is at `home` until it is moved, and goes back when that changes.
  const [moved, setMoved] = useState<{ to: Square; home?: Square } | null>(null);
  const [byKeys, setByKeys] = useState(false);
  const cursor = nearestOn(
    board,
    moved && same(moved.home, home) ? moved.to : (home ?? placed(board)[0]?.place ?? [0, 0]),
  );

  function tap(square: Square, adding: boolean, other = false) {
    if (!same(square, nearestOn(board, square))) return;
    tapped.current = square;
    setMoved({ to: square, home });
    hands.onTap?.(square, { adding, other });
  }

  function letGo(event: PointerEvent) {
    pointers.delete(event.pointerId);
    const { current } = press;
    press.current = null;
    if (event.type === "pointercancel") current?.drag?.cancel();
    else if (current?.drag) current.drag.drop();
    else if (current && !current.moved) tap(current.from, event.shiftKey, current.start.button === 2);
  }

  function pinch(before: PointerEvent, now: PointerEvent, other: PointerEvent) {
    const apart = ({ clientX, clientY }: PointerEvent) => Math.hypot(clientX - other.clientX, clientY - other.clientY);
    lens.zoom(apart(now) / (apart(before) || 1), lens.offsetOf(other));
  }

  function moveCursor(to: Square, dragging = false) {
    const drag = dragging ? hands.onDrag?.(cursor, false) : undefined;
    drag?.over(to);
    drag?.drop();
    setMoved({ to, home });
    lens.show(to);
  }

  function heed({ code, shiftKey }: KeyboardEvent): boolean {
    const arrow = ARROWS[code];
    if (arrow) moveCursor(nearestOn(board, shifted(cursor, arrow)), shiftKey);
    else if (code === "BracketLeft" || code === "BracketRight") {
      const [tokens, here] = [placed(board), tokenAt(board, cursor)];
      const next = tokens.at(
        (tokens.findIndex(({ id }) => id === here?.id) + (code === "BracketLeft" ? -1 : 1)) % tokens.length,
      );
      if (next) moveCursor(next.place);
    } else if (code === "Enter" || code === "NumpadEnter" || code === "Space") {
      if (!(same(tapped.current, cursor) && hands.onConfirm?.())) tap(cursor, shiftKey);
    } else if (code === "PageUp" || code === "PageDown") lens.zoom(code === "PageUp" ? ZOOM_STEP : 1 / ZOOM_STEP);
    else if (code === "Home") lens.fit();
    else return false;
    return true;
  }

  return {
    cursor,
    byKeys,
    listeners: {
      onPointerDown(event: PointerEvent) {
        (event.currentTarget as Element).setPointerCapture(event.pointerId);
        pointers.set(event.pointerId, event);
        press.current?.drag?.cancel();
        press.current = pointers.size === 1 ? { start: event, from: lens.squareAt(event), moved: false } : null;
        setByKeys(false);
      },
      onPointerMove(event: PointerEvent) {
        const [before, { current }] = [pointers.get(event.pointerId), press];
        if (!before) return;
        if (current && !current.moved) {
          const { clientX, clientY, button, shiftKey } = current.start;
          if (Math.hypot(event.clientX - clientX, event.clientY - clientY) < TAP_PX) return;
          current.moved = true;
          current.drag = button === 0 ? hands.onDrag?.(nearestOn(board, current.from), shiftKey) : undefined;
        }
        pointers.set(event.pointerId, event);
        const other = [...pointers.values()].find((each) => each !== event);
        if (other) pinch(before, event, other);
        else if (current?.drag) current.drag.over(nearestOn(board, lens.squareAt(event)));
        else lens.pan(event.clientX - before.clientX, event.clientY - before.clientY);
      },
      onPointerUp: letGo,
      onPointerCancel: letGo,
      onContextMenu: (event: Event) => event.preventDefault(),
      onWheel(event: WheelEvent) {
        event.preventDefault();
        lens.zoom(ZOOM_STEP ** -Math.max(-1, Math.min(event.deltaY / 60, 1)), lens.offsetOf(event));
      },
      onKeyDown(event: KeyboardEvent) {
        if (event.code === "Escape") (event.currentTarget as HTMLElement).blur();
        if (event.ctrlKey || event.metaKey || event.altKey || !heed(event)) return;
        event.preventDefault();
        setByKeys(true);
      },
    },
  };
}
