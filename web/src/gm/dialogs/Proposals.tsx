import { useEffect, useState } from "preact/hooks";
import type { Api } from "../../api/types";
import { useFetched } from "../../api/useFetched";
import { capital, dictionary } from "../../core/language";
import { TacticsChoice } from "../../prep/simulator/TacticsChoice";
import { useAsked } from "../../prep/useAsked";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { common } from "../../words/common";
import { useDesk } from "../desk";
import { keepTactics, tacticsAt } from "../tactics";
import { awaitedMonsters, toolName } from "../tools";
import type { TableProps } from "./Dialogs";

const t = dictionary({
  declare: ["Declare", "Заявить"],
  play: ["Play it", "Разыграть"],
  thinking: ["The bots are thinking…", "Боты думают…"],
});

/** What the bots would do, and by which tactics. Under ordinary turns it happens at once, so it is shown first. */
export function ProposalsDialog({ view, anchor, onClose }: TableProps) {
  const { table } = useDesk();
  const [tactics, setTactics] = useState(() => tacticsAt(table.id));
  const [taken, setTaken] = useState(false);
  const known = useFetched<Api["TacticList"]>("/api/tactics").data?.tactics ?? [];
  const { data, error, fresh } = useAsked<Api["Proposals"]>(table.path("/proposals"), { tactics }, view.revision);
  const proposals = Object.entries(data?.proposals ?? {});

  // An Enter that comes before the answer waits for it.
  useEffect(() => {
    if (!taken || !fresh || error) return;
    onClose();
    const declare = Object.fromEntries(proposals.map(([id, { declaration }]) => [id, declaration]));
    if (proposals.length > 0) table.send({ declare });
  }, [taken, fresh]);

  const footer = (
    <Button data-autofocus type="submit" kind="primary" icon="sword" hotkey="Enter">
      {t(view.whose_turn === null ? "declare" : "play")}
    </Button>
  );
  return (
    <Dialog title={toolName("propose")} {...{ anchor, footer, onClose }} onSubmit={() => setTaken(true)}>
      {error && <p class="fault">{error.message}</p>}
      {!data && !error && <p class="muted">{t("thinking")}</p>}
      <ul class="stack" aria-live="polite" aria-busy={!fresh}>
        {proposals.map(([id, { text, spends }]) => (
          <li key={id}>
            <p>
              <span class="name">{view.creatures[id]?.name}</span>: {capital(text)}
            </p>
            {spends && <p class="spends">{common("spends", { what: spends })}</p>}
          </li>
        ))}
      </ul>
      {[...new Set(awaitedMonsters(view).map(({ side }) => side))].map((side) => (
        <TacticsChoice
          key={side}
          side={side}
          tactics={known}
          chosen={tactics[side]}
          onChange={(chosen) => {
            setTactics({ ...tactics, [side]: chosen });
            keepTactics(table.id, { ...tactics, [side]: chosen });
          }}
        />
      ))}
    </Dialog>
  );
}
