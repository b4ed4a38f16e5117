import { useEffect, useRef, useState } from "preact/hooks";
import { useTable } from "../api/table";
import type { ActionOption, Command, CreatureView, SeatView } from "../api/types";
import { toast } from "../core/toasts";
import { CheckDialog } from "../table/CheckDialog";
import { targetsOf } from "../table/picker/draft";
import { Picker } from "../table/picker/Picker";
import type { Supply } from "../table/picker/rows";
import { TargetList } from "../table/picker/TargetList";
import { inRounds } from "../table/roster";
import { inStepWith, Together } from "../table/Together";
import { Dialog } from "../ui/Dialog";
import { SheetButton } from "./SheetButton";
import { bandName, bandOf } from "./Switcher";
import { t } from "./words";

/** What a player has set out to do, and still has to spell out. */
export interface Intent {
  kind: "declare" | "act" | "react" | "release" | "check";
  actor: string;
  /** What it is to spend. */
  supply?: Supply;
}

export function reactionsOf(creature: CreatureView): ActionOption[] {
  return creature.options.filter((option) => option.cost === "reaction");
}

interface Props {
  view: SeatView;
  intent: Intent;
  onDeclared: (actors: string[]) => void;
  onClose: () => void;
}

export function IntentDialog({ view, intent: { kind, actor: id, supply }, onDeclared, onClose }: Props) {
  const table = useTable();
  const sending = useRef(false);
  const actor = view.creatures[id];
  const band = actor ? bandOf(view, actor) : [];
  const [chosen, setChosen] = useState(() => (actor ? inStepWith(view, actor, band).map((each) => each.id) : []));
  const able = band.filter((each) => each.can_declare && chosen.includes(each.id)).map((each) => each.id);
  const actors = able.length > 0 ? able : [id];
  const lapsed = !actor || (kind === "declare" && !actor.can_declare) || (kind === "act" && inRounds(view));

  useEffect(() => {
    if (!lapsed) return;
    if (!sending.current) toast(t("tooLate"), "info");
    onClose();
  }, [lapsed]);

  /** A refusal leaves the dialog open, with all that was chosen in it. */
  async function send(command: Command) {
    if (sending.current) return;
    sending.current = true;
    const done = await table.send(command);
    sending.current = false;
    if (done && kind === "declare") onDeclared(actors);
    if (done) onClose();
  }

  if (lapsed) return null;
  if (kind === "check") return <CheckDialog view={view} actor={actor} onClose={onClose} />;
  const title = kind !== "declare" ? "reactionOf" : view.rules.initiative === "turns" ? "turnTitle" : "declarationOf";
  return (
    <Dialog
      title={
        kind === "act"
          ? actor.name
          : t(title, { name: actors.length > 1 ? bandName(actor, actors.length) : actor.name })
      }
      size={kind === "release" ? "small" : "large"}
      tools={<SheetButton hero={actor} brief />}
      onClose={onClose}
    >
      {kind === "declare" && (
        <>
          <Together pack={band} chosen={chosen} onChange={setChosen} />
          <Picker
            {...{ view, actor, supply }}
            onDone={(declared) => send({ declare: Object.fromEntries(actors.map((each) => [each, declared])) })}
          />
        </>
      )}
      {kind === "act" && (
        <Picker {...{ view, actor, supply }} outOfTurn onDone={(action) => send({ act: { actor: id, action } })} />
      )}
      {kind === "react" && (
        <Picker
          view={view}
          actor={{ ...actor, options: reactionsOf(actor) }}
          outOfTurn
          onDone={(action) => send({ act: { actor: id, action } })}
        />
      )}
      {kind === "release" && (
        <TargetList
          {...{ actor, act: {}, several: false, maims: false, keys: false }}
          targets={targetsOf(view).filter(({ side }) => side !== actor.side)}
          onAim={(target) => send({ act: { actor: id, action: { target } } })}
        />
      )}
    </Dialog>
  );
}
