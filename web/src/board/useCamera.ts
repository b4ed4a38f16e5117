import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Board, type Placed, placed, type Square } from "./squares";

/** The point in the middle of the frame, in squares; a square's side and the frame's size, in pixels. */
interface Camera {
  x: number;
  y: number;
  scale: number;
  width: number;
  height: number;
}

const [SMALLEST, LARGEST] = [4, 120];
/** Below this a token is hard to read, and to hit with a thumb. */
const HANDY = 28;
const MARGIN = 0.3;
const ELBOW_ROOM = 1.5;

const within = (value: number, least: number, most: number) => Math.max(least, Math.min(value, most));

/** All the board if it is then large enough, else everyone on it, else the surroundings of `own`. */
function framing(board: Board, width: number, height: number, own?: Placed): Camera {
  const around = (left: number, top: number, right: number, bottom: number) => {
    const scale = within(Math.min(width / (right - left), height / (bottom - top)), SMALLEST, LARGEST);
    return { x: (left + right) / 2, y: (top + bottom) / 2, scale, width, height };
  };
  const whole = around(-MARGIN, -MARGIN, board.width + MARGIN, board.height + MARGIN);
  const tokens = placed(board);
  if (whole.scale >= HANDY || tokens.length === 0) return whole;
  const low = (axis: 0 | 1) => Math.min(...tokens.map(({ place }) => place[axis])) - ELBOW_ROOM;
  const high = (axis: 0 | 1) => Math.max(...tokens.map(({ place, size }) => place[axis] + size)) + ELBOW_ROOM;
  const all = around(low(0), low(1), high(0), high(1));
  const scale = within(all.scale, own ? HANDY : whole.scale, 1.5 * HANDY);
  return own ? showing({ ...all, scale }, own.place, 3) : { ...all, scale };
}

/** Moved no more than it takes to have so many squares in the frame around this one. */
function showing(camera: Camera, [x, y]: Square, room: number): Camera {
  const slack = (pixels: number) => Math.max(0, pixels / camera.scale / 2 - 0.5 - room);
  const [across, down] = [slack(camera.width), slack(camera.height)];
  return {
    ...camera,
    x: within(camera.x, x + 0.5 - across, x + 0.5 + across),
    y: within(camera.y, y + 0.5 - down, y + 0.5 + down),
  };
}

/** It keeps everyone in the frame until someone pans or zooms it. */
export function useCamera(frame: RefObject<HTMLElement>, board: Board, own: Placed | undefined, still: boolean) {
  const [camera, setCamera] = useState<Camera>({ x: 0, y: 0, scale: HANDY, width: 0, height: 0 });
  const steered = useRef(false);
  const latest = useRef({ board, own });
  latest.current = { board, own };

  function refit() {
    const { clientWidth: width = 0, clientHeight: height = 0 } = frame.current ?? {};
    const { board, own } = latest.current;
    setCamera((old) => (steered.current ? { ...old, width, height } : framing(board, width, height, own)));
  }

  function steer(change: (old: Camera) => Camera) {
    steered.current = true;
    setCamera((old) => {
      const { x, y, ...rest } = change(old);
      return { ...rest, x: within(x, 0, latest.current.board.width), y: within(y, 0, latest.current.board.height) };
    });
  }

  function fit() {
    steered.current = false;
    refit();
  }

  useLayoutEffect(() => {
    const watcher = new ResizeObserver(refit);
    if (frame.current) watcher.observe(frame.current);
    return () => watcher.disconnect();
  }, []);
  useLayoutEffect(fit, [board.width, board.height, own?.id]);
  useLayoutEffect(() => {
    const isOut = ({ place }: Placed) => {
      const { x, y } = showing(camera, place, 0);
      return x !== camera.x || y !== camera.y;
    };
    if (!still && placed(board).some(isOut)) refit();
  }, [JSON.stringify(board.tokens.map(({ place }) => place)), still]);

  /** From the middle of the frame, in pixels. */
  function offsetOf({ clientX, clientY }: { clientX: number; clientY: number }): Square {
    const box = frame.current?.getBoundingClientRect() ?? new DOMRect();
    return [clientX - box.x - box.width / 2, clientY - box.y - box.height / 2];
  }

  return {
    camera,
    fit,
    offsetOf,
    squareAt(point: { clientX: number; clientY: number }): Square {
      const [across, down] = offsetOf(point);
      return [Math.floor(camera.x + across / camera.scale), Math.floor(camera.y + down / camera.scale)];
    },
    show: (square: Square) => setCamera((old) => showing(old, square, 0)),
    pan: (across: number, down: number) =>
      steer((old) => ({ ...old, x: old.x - across / old.scale, y: old.y - down / old.scale })),
    /** What is at this offset stays there. */
    zoom: (factor: number, [across, down]: Square = [0, 0]) =>
      steer((old) => {
        const scale = within(old.scale * factor, SMALLEST, LARGEST);
        const drift = 1 / old.scale - 1 / scale;
        return { ...old, scale, x: old.x + across * drift, y: old.y + down * drift };
      }),
  };
}

export type Lens = ReturnType<typeof useCamera>;
