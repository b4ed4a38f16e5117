import { useState } from "preact/hooks";
import { useTable } from "../api/table";
import type { GmView } from "../api/types";
import { capital } from "../core/language";
import { lazy } from "../core/lazy";
import { about, useOwnFeatures } from "../prep/features/shelf";
import { Button } from "../ui/Button";
import { Checkbox } from "../ui/fields";
import { t } from "./words";

const FeaturesDialog = lazy(async () => (await import("../prep/features/FeaturesDialog")).FeaturesDialog);

/** The GM's own, each with its switch. Players find those in force in the summary. */
export function HouseRules({ view }: { view: GmView }) {
  const table = useTable();
  const [making, setMaking] = useState(false);
  const rules = useOwnFeatures(view).data?.features.filter(({ kind }) => kind === "house_rule") ?? [];
  return (
    <section>
      <h2>{t("houseRules")}</h2>
      {rules.length > 0 && (
        <div class="panel">
          {rules.map((own) => (
            <div key={own.id} class="setting">
              <Checkbox value={Boolean(own.on)} onChange={(on) => table.send(about(own, { on }))}>
                <b>{own.name}</b>
              </Checkbox>
              <div>
                {own.feature.text && <p class="prose">{own.feature.text}</p>}
                <p class="muted">{capital(own.account)}</p>
              </div>
            </div>
          ))}
        </div>
      )}
      <p class="house-rules-add">
        <Button icon="plus" onClick={() => setMaking(true)}>
          {t("makeHouseRule")}
        </Button>
      </p>
      {making && <FeaturesDialog view={view} onClose={() => setMaking(false)} />}
    </section>
  );
}
