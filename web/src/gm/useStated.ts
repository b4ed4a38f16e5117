import { useState } from "preact/hooks";
import type { Command } from "../api/types";
import { useDesk } from "./desk";

/**
 * Facts that are sent as they are clicked. Until the view shows them they lie over it, so that a second quick click
 * builds on the first.
 */
export function useStated<Facts extends object>(
  shown: Facts,
): [Facts, (changes: Partial<Facts>, command: Command) => void] {
  const { table } = useDesk();
  const [onTheirWay, setOnTheirWay] = useState<Partial<Facts>[]>([]);
  async function state(changes: Partial<Facts>, command: Command) {
    setOnTheirWay((before) => [...before, changes]);
    await table.send(command);
    setOnTheirWay((before) => before.filter((each) => each !== changes));
  }
  return [Object.assign({}, shown, ...onTheirWay), state];
}
