/** What is drawn under the tokens. Every length is in squares. */
import { useId, useMemo } from "preact/hooks";
import { classes } from "../ui/classes";
import { type Board, centre, fillOf, outlineOf, type Placed, type Plan, type Runs, type Square } from "./squares";

export function Patch({ runs, kind, fill }: { runs: Runs; kind: string; fill?: string }) {
  const area = fillOf(runs);
  const edge = useMemo(() => outlineOf(runs), [area]);
  return (
    <g class={`patch ${kind}`}>
      <path class="patch-fill" d={area} style={fill && { fill }} />
      <path class="patch-edge" d={edge} />
    </g>
  );
}

export function Ground({ board, picture }: { board: Board; picture?: string }) {
  const { width, height } = board;
  const hatching = useId();
  const lines = (count: number, line: (n: number) => string) => Array.from({ length: count + 1 }, (_, n) => line(n));
  const grid = [...lines(width, (x) => `M${x} 0V${height}`), ...lines(height, (y) => `M0 ${y}H${width}`)];
  return (
    <>
      <pattern id={hatching} width="0.25" height="0.25" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
        <rect class="hatching" width="0.06" height="0.25" />
      </pattern>
      <rect class="board-floor" width={width} height={height} />
      {picture && <image href={picture} width={width} height={height} preserveAspectRatio="none" />}
      <path class="board-grid" d={grid.join("")} />
      <Patch runs={board.rough} kind="rough" fill={`url(#${hatching})`} />
      <Patch runs={board.walls} kind="walls" />
      {board.zones.map((zone, index) => (
        <g key={index}>
          <Patch runs={zone.squares} kind="zone" />
          <text class="zone-name" x={(zone.squares[0]?.[0] ?? 0) + 0.12} y={(zone.squares[0]?.[1] ?? 0) + 0.38}>
            {zone.name}
          </text>
        </g>
      ))}
    </>
  );
}

export function Way({ way, size, kind }: { way: Square[]; size: number; kind: string }) {
  return way.length > 1 ? <polyline class={kind} points={way.map((square) => centre(square, size)).join(" ")} /> : null;
}

interface PlanProps {
  plan: Plan;
  actor: Placed;
  tokens: Placed[];
  /** It is of the one that is in hand. */
  lit: boolean;
}

export function PlanMark({ plan, actor, tokens, lit }: PlanProps) {
  const { size } = actor;
  const end = plan.way.at(-1) ?? actor.place;
  const [x, y] = centre(end, size);
  const [fromX, fromY] = plan.moves_first ? [x, y] : centre(actor.place, size);
  return (
    <g class={classes("plan", lit && "lit", plan.lapses && "lapses")} data-plan={actor.id}>
      <Patch runs={plan.area} kind="area" />
      {tokens
        .filter(({ id }) => plan.aimed.includes(id))
        .map((target) => {
          const [toX, toY] = centre(target.place, target.size);
          return <line key={target.id} class="plan-aim" x1={fromX} y1={fromY} x2={toX} y2={toY} />;
        })}
      <Way way={[end, ...plan.beyond]} size={size} kind="plan-beyond" />
      <Way way={plan.way} size={size} kind="plan-way" />
      {plan.way.length > 1 && <circle class="plan-end" cx={x} cy={y} r={size * 0.36} />}
      {lit && plan.way.length > 1 && (
        <text class="plan-feet" x={x} y={y}>
          {plan.feet}
        </text>
      )}
    </g>
  );
}
