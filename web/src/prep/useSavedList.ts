import { useRef, useState } from "preact/hooks";
import { orToast } from "../api/client";
import { dictionary } from "../core/language";

const t = dictionary({ untitled: ["Untitled", "Без названия"] });

/** The server takes no empty name, and one is empty for a moment while it is retyped. */
export const savedName = (name: string) => name.trim() || t("untitled");

/** A stored list whose every change shows at once and is saved in its turn, so there is nothing to confirm. */
export function useSavedList<T>(loaded: T[] | undefined, reload: () => void) {
  const [edited, setEdited] = useState<T[] | null>(null);
  const saving = useRef<Promise<unknown>>(Promise.resolve());
  return {
    list: edited ?? loaded,
    show: (how: (list: T[]) => T[]) => setEdited((now) => how(now ?? loaded ?? [])),
    /** Gives undefined if the job was refused, which a toast has then told. */
    inTurn<R>(job: () => Promise<R>): Promise<R | undefined> {
      const answer = saving.current.then(() => orToast(job()));
      saving.current = answer;
      return answer;
    },
    /** The last job that has been given. */
    saved: () => saving.current,
    /** Goes back to what is stored. */
    takeBack() {
      setEdited(null);
      reload();
    },
  };
}
