import { signal } from "@preact/signals";

export const SERVER = "/api/server";

/** The GM has stopped the server from this page. */
export const stopped = signal(false);

/** Rises when this page replaces the GM's token, since a stream that the old one opened is over. */
export const tokenChanges = signal(0);
