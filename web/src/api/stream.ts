import { effect } from "@preact/signals";
import { ApiError, address, request } from "./client";
import { tokenChanges } from "./server";
import type { View } from "./types";

/** The server pings every 5 s. */
const SILENCE_MS = 12_000;
/** How long the last view may pass for the present one, while a new stream has yet to bring its own. */
const TRUSTED_MS = 700;
const RETRY_MS = 1000;
const REFUSED_RETRY_MS = 3000;

interface Listener {
  onView(view: View): void;
  onOffline(): void;
  /** The seat or the campaign is gone. A campaign can be brought back, so `onView` may still follow. */
  onRefused(error: ApiError): void;
}

/** The table's own word, which has a code. A proxy or a tunnel that cannot reach it says nothing of the seat. */
function isRefusal({ status, code }: ApiError): boolean {
  return status < 500 && code !== "" && code !== "too_many_requests";
}

/** Follows a campaign's views until the returned function is called. `viewPath` tells why a stream has failed. */
export function follow(streamPath: string, viewPath: string, listener: Listener): () => void {
  let source: EventSource | undefined;
  let timer: number | undefined;
  let doubt: number | undefined;
  let heardAt: number | undefined;

  function close() {
    clearTimeout(timer);
    clearTimeout(doubt);
    source?.close();
    source = undefined;
  }

  function heard() {
    clearTimeout(doubt);
    heardAt = Date.now();
    watch(heardAt);
  }

  /** By the wall clock: timers stand still while a device sleeps, and it does not always say that it has. */
  function watch(since: number) {
    clearTimeout(timer);
    if (Date.now() - since < SILENCE_MS) {
      timer = setTimeout(watch, TRUSTED_MS, since);
    } else {
      listener.onOffline();
      open();
    }
  }

  async function broken(failed: EventSource) {
    // A stream that the server turned down is closed already; one that lost the network means to try again.
    const turnedDown = failed.readyState === EventSource.CLOSED;
    failed.close();
    const error = turnedDown ? await request("GET", viewPath).catch((error: unknown) => error) : null;
    if (source !== failed) return;
    close();
    if (error instanceof ApiError && isRefusal(error)) {
      listener.onRefused(error);
      timer = setTimeout(open, REFUSED_RETRY_MS);
    } else {
      listener.onOffline();
      timer = setTimeout(open, RETRY_MS);
    }
  }

  function open() {
    const url = address(streamPath);
    close();
    // A browser allows six connections to a server, so a hidden tab gives up its own.
    if (document.hidden) return;
    const opened = new EventSource(url);
    source = opened;
    opened.onmessage = ({ data }) => {
      heard();
      listener.onView(JSON.parse(data));
    };
    opened.onerror = () => broken(opened);
    opened.addEventListener("ping", heard);
    opened.addEventListener("closed", () => {
      opened.close();
      broken(opened);
    });
    watch(Date.now());
    if (heardAt) doubt = setTimeout(listener.onOffline, TRUSTED_MS);
  }

  // `address` reads the language, so a change of it opens the stream anew, as does a new token.
  const stopEffect = effect(() => {
    tokenChanges.value;
    open();
  });
  document.addEventListener("visibilitychange", open);
  addEventListener("online", open);
  addEventListener("offline", open);
  return () => {
    stopEffect();
    document.removeEventListener("visibilitychange", open);
    removeEventListener("online", open);
    removeEventListener("offline", open);
    close();
  };
}
