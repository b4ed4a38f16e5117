import { useEffect, useRef, useState } from "preact/hooks";
import { address } from "../../api/client";
import { useTable } from "../../api/table";
import { language } from "../../core/language";
import { common } from "../../words/common";

/** While the GM is still changing things, nothing is started. */
const SETTLING_MS = 250;

interface Run<Asked, Answer> {
  /** The last one, and what it is the answer to. It stays until the next run has something to show. */
  shown?: { answer: Answer; asked: Asked };
  stale: boolean;
  running: boolean;
  fault?: string;
}

async function* events<Answer>(response: Response): AsyncGenerator<Answer> {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let part = await reader?.read(); part && !part.done; part = await reader?.read()) {
    const lines = (rest + part.value).split("\n");
    rest = lines.pop() ?? "";
    const newest = lines.filter((line) => line.startsWith("data: ")).at(-1);
    if (newest) yield JSON.parse(newest.slice("data: ".length));
  }
}

/** Runs at once, and anew whenever the question changes. Stopping or leaving drops the connection, which cancels it. */
export function useStreamed<Asked, Answer extends { problem?: string | null }>(route: string, asked: Asked) {
  const path = useTable().path(route);
  const [run, setRun] = useState<Run<Asked, Answer>>({ stale: false, running: true });
  const current = useRef<AbortController | null>(null);
  const body = JSON.stringify(asked);

  useEffect(() => {
    const stop = new AbortController();
    const update = (change: Partial<typeof run>) => stop.signal.aborted || setRun((now) => ({ ...now, ...change }));
    async function follow() {
      try {
        const headers = { "Content-Type": "application/json" };
        const response = await fetch(address(path), { method: "POST", headers, body, signal: stop.signal });
        if (!response.ok) update({ fault: (await response.json()).message });
        else {
          for await (const answer of events<Answer>(response)) {
            update(answer.problem ? { fault: answer.problem } : { shown: { answer, asked }, stale: false });
          }
        }
      } catch {
        update({ fault: common("unreachable") });
      }
      update({ running: false });
    }
    update({ running: true, stale: true, fault: undefined });
    const timer = setTimeout(follow, current.current ? SETTLING_MS : 0);
    current.current = stop;
    return () => {
      clearTimeout(timer);
      stop.abort();
    };
  }, [path, body, language.value]);

  function stop() {
    current.current?.abort();
    setRun((now) => ({ ...now, running: false }));
  }
  return { ...run, stop };
}
