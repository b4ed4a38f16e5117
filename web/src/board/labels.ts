/** Finding room for the tokens' names: inside the frame, and clear of the tokens and of each other. All in pixels. */
import { halves } from "./names";
import type { Placed } from "./squares";

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export interface Label {
  lines: string[];
  marks: string;
  /** From its token's corner. */
  style: { left: number; top: number; width: number; fontSize: number; lineHeight: string };
}

/** Squares of so many pixels have room for a token's name, and for its conditions too. */
const [NAMED, SPELLED_OUT] = [27, 46];
/** In ems. */
const [LINE, PADDING, WIDEST] = [1.2, 0.1, 16];
/** In squares: a token's body is so much smaller than its place, and its badges stand so far above that. */
const [INSET, BADGES] = [0.06, 0.04];
/** A name that is wider than its token by more squares than this is better on two lines. */
const SPREAD = 2;
const FRAME_GAP = 3;

let ruler: CanvasRenderingContext2D | null | undefined;

/** The last font's measures are kept: a pan asks for the same ones in every frame. */
let measured = { fontSize: 0, widths: new Map<string, number>() };

function measuring(fontSize: number): (text: string) => number {
  if (fontSize !== measured.fontSize) {
    measured = { fontSize, widths: new Map() };
    ruler ??= document.createElement("canvas").getContext("2d");
    if (ruler) ruler.font = `${fontSize}px ${getComputedStyle(document.body).fontFamily}`;
  }
  const { widths } = measured;
  return (text) => {
    const width = widths.get(text) ?? ruler?.measureText(text).width ?? text.length * fontSize;
    widths.set(text, width);
    return Math.ceil(width + 2 * PADDING * fontSize);
  };
}

/** As near to being centred on `middle` as the obstacles on either side allow, if they leave it room. */
function fitted(middle: number, top: number, width: number, height: number, frame: Box, obstacles: Box[]) {
  const bottom = top + height;
  if (top < frame.top || bottom > frame.bottom) return undefined;
  let [from, to] = [frame.left + FRAME_GAP, frame.right - FRAME_GAP];
  for (const other of obstacles) {
    if (other.bottom <= top || other.top >= bottom) continue;
    if (other.right <= middle) from = Math.max(from, other.right);
    else if (other.left >= middle) to = Math.min(to, other.left);
    else return undefined;
  }
  const left = Math.max(from, Math.min(middle - width / 2, to - width));
  return width <= to - from ? { left, top, right: left + width, bottom } : undefined;
}

/** For each token in the frame, the label that it always has, and the one that it has when it is pointed at. */
export function labelled(tokens: Placed[], wordings: Map<string, string[]>, scale: number, frame: Box) {
  const fontSize = Math.max(9.5, Math.round(scale * 0.23));
  const line = Math.ceil(fontSize * LINE);
  const widthOf = measuring(fontSize);
  const widest = (lines: string[]) => Math.max(...lines.map(widthOf));

  const bodyOf = ({ place: [x, y], size }: Placed): Box => ({
    left: x * scale,
    top: Math.round((y + INSET) * scale),
    right: (x + size) * scale,
    bottom: Math.round((y + size - INSET) * scale),
  });
  const headOf = ({ place, size }: Placed) => Math.round((place[1] - BADGES * size) * scale);

  /** The best first. Its conditions go only with its whole name, and are cut short at `marksRoom`. */
  function* shapes({ name, size, marks, health }: Placed, marksRoom: number) {
    const listed = marksRoom > 0 && health !== "dead" ? marks.join(", ") : "";
    const marksWidth = Math.min(widthOf(listed), marksRoom);
    for (const text of wordings.get(name) ?? []) {
      const evenest = halves(text)
        .sort((a, b) => widest(a) - widest(b))
        .slice(0, 1);
      const ways = widthOf(text) <= (size + SPREAD) * scale ? [[text], ...evenest] : [...evenest, [text]];
      if (listed && text === name) {
        for (const lines of ways) yield { lines, marks: listed, width: Math.max(widest(lines), marksWidth) };
      }
      for (const lines of ways) yield { lines, marks: "", width: widest(lines) };
    }
  }

  /** The longest wording that has room under the token, or else over it. */
  function find(token: Placed, marksRoom: number, under: Box[], over: Box[]): [Label, Box] | [] {
    const body = bodyOf(token);
    const middle = (body.left + body.right) / 2;
    const hasRoom = (top: number, obstacles: Box[]) => fitted(middle, top, 0, line, frame, obstacles);
    if (!hasRoom(body.bottom, under) && !hasRoom(headOf(token) - line, over)) return [];
    for (const { lines, marks, width } of shapes(token, marksRoom)) {
      if (width > WIDEST * fontSize) continue;
      const height = line * (lines.length + (marks ? 1 : 0));
      const box =
        fitted(middle, body.bottom, width, height, frame, under) ??
        fitted(middle, headOf(token) - height, width, height, frame, over);
      if (!box) continue;
      const [left, top] = [box.left - body.left, box.top - token.place[1] * scale];
      return [{ lines, marks, style: { left, top, width, fontSize, lineHeight: `${line}px` } }, box];
    }
    return [];
  }

  const inFrame = tokens.filter((token) => {
    const { left, top, right, bottom } = bodyOf(token);
    return right > frame.left && left < frame.right && bottom > frame.top && top < frame.bottom;
  });
  const living = inFrame.filter(({ health }) => health !== "dead");
  const taken = living.map(bodyOf);
  // A name keeps off the line under another token, and off the one over it, or it would be read as that one's.
  const lineUnder = (token: Placed) => ({
    ...bodyOf(token),
    top: bodyOf(token).bottom,
    bottom: bodyOf(token).bottom + line,
  });
  const lineOver = (token: Placed) => ({ ...bodyOf(token), top: headOf(token) - line, bottom: headOf(token) });
  const [unders, overs] = [living.map(lineUnder), living.map(lineOver)];

  const marksRoom = scale >= SPELLED_OUT ? SPREAD * scale : 0;
  const labels = new Map<string, { usual?: Label; pointed?: Label }>();
  for (const token of inFrame) {
    const own = living.indexOf(token);
    const others = (boxes: Box[]) => boxes.filter((_, index) => index !== own);
    const under = [...others(taken), ...others(unders)];
    const isNamed = scale >= NAMED && own >= 0;
    const [usual, box] = isNamed ? find(token, marksRoom, under, [...under, ...others(overs)]) : [];
    if (box) taken.push(box);
    labels.set(token.id, { usual, pointed: find(token, WIDEST * fontSize, [], [])[0] });
  }
  return labels;
}
