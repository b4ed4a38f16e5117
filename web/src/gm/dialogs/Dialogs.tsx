import type { ComponentType } from "preact";
import { useEffect } from "preact/hooks";
import type { GmCreature, GmView } from "../../api/types";
import { lazy } from "../../core/lazy";
import { CheckDialog } from "../../table/CheckDialog";
import { useDesk } from "../desk";
import { CareDialog } from "./Care";
import { ConditionDialog, MarkDialog } from "./Conditions";
import { DeclareDialog, OutOfTurnDialog } from "./Declare";
import { LessonsDialog, TimeDialog, WeatherDialog } from "./Downtime";
import { FactsDialog } from "./Facts";
import { EndFightDialog, StartFightDialog } from "./Fight";
import { HelpDialog } from "./Help";
import { MenuDialog } from "./Menu";
import { NumbersDialog } from "./Numbers";
import { ProposalsDialog } from "./Proposals";
import { RepeatDialog } from "./Repeat";
import { RestDialog } from "./Rest";
import { SurroundingsDialog } from "./Surroundings";

export interface TableProps {
  view: GmView;
  anchor?: Element | null;
  detail?: string;
  onClose: () => void;
}

export interface CreatureProps extends TableProps {
  id: string;
  creature: GmCreature;
}

const AddDialog = lazy(async () => (await import("../../prep/AddDialog")).AddDialog);

const OF_THE_TABLE = {
  menu: MenuDialog,
  help: HelpDialog,
  startFight: StartFightDialog,
  endFight: EndFightDialog,
  repeat: RepeatDialog,
  proposals: ProposalsDialog,
  time: TimeDialog,
  weather: WeatherDialog,
  rest: RestDialog,
  lessons: LessonsDialog,
  add: (props: TableProps) => <AddDialog {...props} side={props.detail} />,
  encounters: lazy(async () => (await import("../../prep/EncountersDialog")).EncountersDialog),
  day: lazy(async () => (await import("../../prep/day/DayDialog")).DayDialog),
  features: lazy(async () => (await import("../../prep/features/FeaturesDialog")).FeaturesDialog),
  simulate: lazy(async () => (await import("../../prep/SimulateDialog")).SimulateDialog),
  seats: lazy(async () => (await import("../../seats/SeatsDialog")).SeatsDialog),
};

const OF_A_CREATURE = {
  declare: DeclareDialog,
  outOfTurn: OutOfTurnDialog,
  facts: FactsDialog,
  surroundings: SurroundingsDialog,
  condition: ConditionDialog,
  mark: MarkDialog,
  care: CareDialog,
  numbers: NumbersDialog,
  check: (props: CreatureProps) => <CheckDialog {...props} actor={props.creature} />,
  statBlock: lazy(async () => (await import("../../prep/StatBlockDialog")).StatBlockDialog),
  edit: lazy(async () => (await import("../../prep/EditDialog")).EditDialog),
};

export type DialogName = keyof typeof OF_THE_TABLE | keyof typeof OF_A_CREATURE;

export function Dialogs({ view }: { view: GmView }) {
  const desk = useDesk();
  const opened = desk.opened.value;
  const creature = opened?.id === undefined ? undefined : view.creatures[opened.id];
  const orphaned = opened?.id !== undefined && !creature;
  useEffect(() => {
    if (orphaned) desk.close();
  }, [desk, orphaned]);
  if (!opened) return null;

  const { name, anchor, detail } = opened;
  const props = { view, anchor, detail, onClose: desk.close };
  if (name in OF_THE_TABLE) {
    const Shown = OF_THE_TABLE[name as keyof typeof OF_THE_TABLE] as ComponentType<TableProps>;
    return <Shown {...props} />;
  }
  const Shown = OF_A_CREATURE[name as keyof typeof OF_A_CREATURE] as ComponentType<CreatureProps>;
  return creature ? <Shown key={creature.id} {...props} id={creature.id} creature={creature} /> : null;
}
