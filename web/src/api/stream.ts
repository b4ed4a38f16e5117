import { effect } from "@preact/signals";
import { ApiError, address, request } from "./client";
import type { View } from "./types";

/** The server pings every 5 s. */
const SILENCE_MS = 12_000;
const RETRY_MS = 1000;
const REFUSED_RETRY_MS = 3000;

interface Listener {
  onView(view: View): void;
  onOffline(): void;
  /** The seat or the campaign is gone. A campaign can be brought back, so `onView` may still follow. */
  onRefused(error: ApiError): void;
}

/** Follows a campaign's views until the returned function is called. `viewPath` tells why a stream has failed. */
export function follow(streamPath: string, viewPath: string, listener: Listener): () => void {
  let source: EventSource | undefined;
  let timer: number | undefined;

  function close() {
    clearTimeout(timer);
    source?.close();
    source = undefined;
  }

  function heard() {
    clearTimeout(timer);
    timer = setTimeout(() => {
      listener.onOffline();
      open();
    }, SILENCE_MS);
  }

  async function broken(failed: EventSource) {
    // A stream that the server turned down is closed already; one that lost the network means to try again.
    const turnedDown = failed.readyState === EventSource.CLOSED;
    failed.close();
    const error = turnedDown ? await request("GET", viewPath).catch((error: unknown) => error) : null;
    if (source !== failed) return;
    close();
    if (error instanceof ApiError && error.status >= 400 && error.status < 500 && error.status !== 429) {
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
    heard();
  }

  // `address` reads the language, so a change of it opens the stream anew.
  const stopEffect = effect(open);
  document.addEventListener("visibilitychange", open);
  addEventListener("online", open);
  return () => {
    stopEffect();
    document.removeEventListener("visibilitychange", open);
    removeEventListener("online", open);
    close();
  };
}
