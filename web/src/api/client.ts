import { language } from "../core/language";
import { toast } from "../core/toasts";
import { common } from "../words/common";

type Method = "GET" | "POST" | "PUT" | "PATCH" | "DELETE";

const RESEND_AFTER_MS = [300, 1000, 2000, 4000];
const RESENT_PATIENCE_MS = 8000;
/** How a proxy says that it has not reached the table. */
const PROXY_ALONE = [502, 503, 504];

/** `message` is in the viewer's language. `status` is 0 if the server was not reached. */
export class ApiError extends Error {
  constructor(
    message: string,
    readonly status: number,
    readonly code = "",
  ) {
    super(message);
  }
}

export function address(path: string): string {
  return `${path}${path.includes("?") ? "&" : "?"}lang=${language.value}`;
}

/** `crypto.randomUUID` needs https, which a home network lacks. */
export function requestId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) => part.toString(36)).join("-");
}

/** Sends JSON, or a file as it is. A body with a `request_id` is safe to repeat, so it is resent until it arrives. */
export async function request<T>(method: Method, path: string, body?: object, signal?: AbortSignal): Promise<T> {
  const repeatable = body !== undefined && "request_id" in body;
  const pauses = repeatable ? [...RESEND_AFTER_MS] : [];
  const raw = body === undefined || body instanceof Blob;
  for (;;) {
    let response: Response;
    let text: string;
    try {
      response = await fetch(address(path), {
        method,
        headers: raw ? {} : { "Content-Type": "application/json" },
        body: raw ? body : JSON.stringify(body),
        signal: signal ?? (repeatable ? AbortSignal.timeout(RESENT_PATIENCE_MS) : null),
      });
      text = await response.text();
      if (PROXY_ALONE.includes(response.status)) throw new Error(text);
    } catch (error) {
      if (signal?.aborted) throw error;
      const pause = pauses.shift();
      if (pause === undefined) throw new ApiError(common("unreachable"), 0);
      await new Promise((resolve) => setTimeout(resolve, pause));
      continue;
    }
    const answer = text && response.headers.get("Content-Type")?.includes("json") ? JSON.parse(text) : null;
    if (response.ok) return answer;
    throw new ApiError(
      answer?.plain ?? answer?.message ?? common("failed", { status: response.status }),
      response.status,
      answer?.code,
    );
  }
}

/** Gives undefined instead of failing, and shows why as a toast. */
export async function orToast<T>(asked: Promise<T>): Promise<T | undefined> {
  try {
    return await asked;
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    toast(error.message);
    return undefined;
  }
}
