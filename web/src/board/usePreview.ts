import { useEffect, useState } from "preact/hooks";
import { ApiError, request } from "../api/client";
import { useTable } from "../api/table";
import type { Api } from "../api/types";
import { language } from "../core/language";

export interface Previewed {
  preview?: Api["Preview"];
  refusal?: string;
  /** What it shows is of an earlier question. */
  stale: boolean;
}

/** Asks the server what some declarations would come to, and again whenever the table changes. */
export function usePreview(asked: Api["Intention"] | null): Previewed {
  const table = useTable();
  const question = asked && JSON.stringify(asked);
  const [answer, setAnswer] = useState<Omit<Previewed, "stale"> & { to?: string }>({});
  useEffect(() => {
    if (!asked || !question) return setAnswer({});
    const stop = new AbortController();
    request<Api["Preview"]>("POST", table.path("/board/preview"), asked, stop.signal).then(
      (preview) => setAnswer({ preview, to: question }),
      (error) => error instanceof ApiError && setAnswer({ refusal: error.message, to: question }),
    );
    return () => stop.abort();
  }, [question, table.view.value?.revision, language.value]);
  return question ? { ...answer, stale: answer.to !== question } : { stale: false };
}
