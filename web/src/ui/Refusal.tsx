import { common } from "../words/common";
import { Icon } from "./Icon";
import { Preferences } from "./Preferences";

/** A table that will not let this browser in, and what to do about it. */
export function Refusal({ revoked, why }: { revoked: boolean; why?: string }) {
  return (
    <main class="notice">
      <div class="panel notice-card">
        <Icon name="lock" />
        <h1>{common(revoked ? "revoked" : "closed")}</h1>
        <p role="status">{revoked ? common("askAgain") : why}</p>
        {!revoked && (
          <a class="button" href="#/">
            {common("campaigns")}
          </a>
        )}
      </div>
      <Preferences />
    </main>
  );
}

export function Stopped() {
  return (
    <main class="notice">
      <div class="panel notice-card">
        <Icon name="power" />
        <h1>{common("stopped")}</h1>
        <p role="status">{common("stoppedHint")}</p>
      </div>
    </main>
  );
}
