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
import { awaitedMonsters, monstersOutOfTurn, toolName } from "../tools";
import type { TableProps } from "./Dialogs";

const t = dictionary({
  declare: ["Declare", "Заявить"],
  play: ["Play it", "Разыграть"],
  playFirst: ["Play this first", "Сначала разыграть это"],
  none: ["The bots see nothing worth doing now.", "Боты сейчас не видят стоящего действия."],
  thinking: ["The bots are thinking…", "Боты думают…"],
});

const taking = ({ actor, action, push }: Api["OutOfTurn"]) => ({ act: { actor, action, push } });

/**
 * What the bots would do, and by which tactics. A turn, a legendary action and a lair's happen at once, so they are
 * shown first.
 */
export function ProposalsDialog({ view, anchor, onClose }: TableProps) {
  const { table } = useDesk();
  const [tactics, setTactics] = useState(() => tacticsAt(table.id));
  const [taken, setTaken] = useState(false);
  const known = useFetched<Api["TacticList"]>("/api/tactics").data?.tactics ?? [];
  const { data, error, fresh } = useAsked<Api["Proposals"]>(table.path("/proposals"), { tactics }, view.revision);
  const proposals = Object.entries(data?.proposals ?? {});
  const outOfTurn = data?.out_of_turn ?? [];
  const monsters = [...awaitedMonsters(view), ...monstersOutOfTurn(view)];

  // An Enter that comes before the answer waits for it.
  useEffect(() => {
    if (!taken || !fresh || error) return;
    onClose();
    const declare = Object.fromEntries(proposals.map(([id, { declaration }]) => [id, declaration]));
    if (proposals.length > 0) table.send({ declare });
    else if (outOfTurn.length > 0) table.send({ together: outOfTurn.map(taking) });
  }, [taken, fresh]);

  function takeAlone(proposal: Api["OutOfTurn"]) {
    onClose();
    table.send(taking(proposal));
  }

  const told = (id: string, { text, spends }: { text: string; spends: string }) => (
    <>
      <p>
        <span class="name">{view.creatures[id]?.name}</span>: {capital(text)}
      </p>
      {spends && <p class="spends">{common("spends", { what: spends })}</p>}
    </>
  );
  const footer = (
    <Button data-autofocus type="submit" kind="primary" icon="sword" hotkey="Enter">
      {t(view.whose_turn === null && awaitedMonsters(view).length > 0 ? "declare" : "play")}
    </Button>
  );
  return (
    <Dialog title={toolName("propose")} {...{ anchor, footer, onClose }} onSubmit={() => setTaken(true)}>
      {error && <p class="fault">{error.message}</p>}
      {!data && !error && <p class="muted">{t("thinking")}</p>}
      {data && proposals.length + outOfTurn.length === 0 && <p class="muted">{t("none")}</p>}
      <ul class="stack" aria-live="polite" aria-busy={!fresh}>
        {proposals.map(([id, proposal]) => (
          <li key={id}>{told(id, proposal)}</li>
        ))}
        {outOfTurn.map((proposal) => (
          <li key={`${proposal.actor}/${proposal.action.use}`}>
            {told(proposal.actor, proposal)}
            {proposals.length > 0 && (
              <Button disabled={!fresh} onClick={() => takeAlone(proposal)}>
                {t("playFirst")}
              </Button>
            )}
          </li>
        ))}
      </ul>
      {[...new Set(monsters.map(({ side }) => side))].map((side) => (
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
