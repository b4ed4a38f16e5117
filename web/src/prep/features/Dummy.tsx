import { useState } from "preact/hooks";
import { useTable } from "../../api/table";
import type { Api } from "../../api/types";
import { capital } from "../../core/language";
import { Lines } from "../../table/Log";
import { Button } from "../../ui/Button";
import { Select } from "../../ui/fields";
import { useAsked } from "../useAsked";
import type { Homebrew } from "./shelf";
import { t } from "./words";

const LUCKS = ["telling", "hit", "critical", "miss", "random"] as const;
const ARMS = ["greatsword", "dagger", "longbow", "fire_bolt"] as const;

/** The server reads every draft, puts it into words and plays it, so this shows what the engine will make of it. */
export function Dummy({ feature }: { feature: Homebrew }) {
  const [bout, setBout] = useState<Required<Api["Bout"]>>({
    luck: "telling",
    arm: "greatsword",
    on_self: null,
    seed: 1,
  });
  const { data, error } = useAsked<Api["Tried"]>(useTable().path("/homebrew/try"), { feature, bout });
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it.
    <section class="prep-pane feature-dummy" aria-label={t("dummy")} tabIndex={0}>
      {error && (
        <p class="fault prose" role="alert">
          {error.message}
        </p>
      )}
      <h3 class="eyebrow">{t("reads")}</h3>
      <p class="feature-account">{data && (capital(data.account) || t("empty"))}</p>
      <h3 class="eyebrow">{t("dummy")}</h3>
      <div class="row">
        <Select
          label={t("luck")}
          value={bout.luck}
          choices={LUCKS.map((key) => [key, t(key)])}
          onChange={(luck) => setBout({ ...bout, luck })}
        />
        {feature.kind !== "weapon" && (
          <Select
            label={t("arm")}
            value={bout.arm}
            choices={ARMS.map((key) => [key, t(key)])}
            onChange={(arm) => setBout({ ...bout, arm })}
          />
        )}
        {feature.action && feature.kind !== "weapon" && (
          <Select
            label={t("aim")}
            value={bout.on_self}
            choices={[
              [null, t("usualAim")],
              [false, t("onDummy")],
              [true, t("onSelf")],
            ]}
            onChange={(on_self) => setBout({ ...bout, on_self })}
          />
        )}
        <Button icon="die" label={t("again")} onClick={() => setBout({ ...bout, seed: bout.seed + 1 })} />
      </div>
      {data?.account && !data.felt && <p class="feature-remark">{t("unfelt")}</p>}
      {data?.remark && <p class="feature-remark">{data.remark}</p>}
      {data && <Lines lines={data.lines} />}
    </section>
  );
}
