import { useState } from "preact/hooks";
import { useTable } from "../api/table";
import type { GmView, Sheet } from "../api/types";
import { useFetched } from "../api/useFetched";
import { dictionary } from "../core/language";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { LevelUpDialog } from "./build/LevelUpDialog";
import { t as buildWords } from "./build/words";
import { EditDialog } from "./EditDialog";
import { OddsDialog } from "./OddsDialog";
import { StatBlock } from "./StatBlock";
import { useStatBlock } from "./useAsked";

const t = dictionary({
  edit: ["Edit the sheet", "Изменить лист"],
  odds: ["Exact odds: {action}", "Точные шансы: {action}"],
});

export function StatBlockDialog({ view, id, onClose }: { view: GmView; id: string; onClose: () => void }) {
  const sheet = useFetched<Sheet>(useTable().path(`/creatures/${encodeURIComponent(id)}`), view.revision);
  const { data: block, error } = useStatBlock(sheet.data);
  const [editing, setEditing] = useState(false);
  const [levelling, setLevelling] = useState(false);
  const [weighed, setWeighed] = useState<{ use: string; name: string } | null>(null);
  const fault = sheet.error ?? error;
  if (editing) return <EditDialog view={view} id={id} onClose={() => setEditing(false)} />;
  if (levelling) return <LevelUpDialog view={view} id={id} onClose={() => setLevelling(false)} />;
  if (!block && !fault) return null;

  function oddsButton(use: string) {
    const action = block?.sheet.actions?.[use];
    const name = block?.groups.flatMap(({ actions }) => actions).find((line) => line.id === use)?.name ?? use;
    const rolled = action && (action.to_hit != null || action.save || action.unerring || action.multiattack);
    return (
      rolled &&
      action.cost !== "rider" &&
      view.roster.length > 1 && (
        <Button
          kind="quiet"
          icon="chart"
          label={t("odds", { action: name })}
          onClick={() => setWeighed({ use, name })}
        />
      )
    );
  }
  const footer = (
    <>
      {sheet.data?.build && (
        <Button icon="plus" onClick={() => setLevelling(true)}>
          {buildWords("levelUp")}
        </Button>
      )}
      <Button icon="edit" onClick={() => setEditing(true)}>
        {t("edit")}
      </Button>
    </>
  );
  return (
    <>
      <Dialog title={view.creatures[id]?.name ?? id} class="stat-dialog" footer={footer} onClose={onClose}>
        {fault && <p class="fault">{fault.message}</p>}
        {block && (
          // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it.
          <div tabIndex={0} data-autofocus class="stat-holder">
            <StatBlock block={block} named={false} beside={oddsButton} />
          </div>
        )}
      </Dialog>
      {weighed && <OddsDialog view={view} actor={id} {...weighed} onClose={() => setWeighed(null)} />}
    </>
  );
}
