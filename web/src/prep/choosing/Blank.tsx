import { DEFAULTS } from "../../api/defaults";
import { useTable } from "../../api/table";
import type { GmView, Sheet } from "../../api/types";
import { dictionary } from "../../core/language";
import { Button } from "../../ui/Button";
import { Checkbox, Field, Group, NumberInput, Select, TextInput } from "../../ui/fields";
import { dieName, HIT_DICE } from "../../words/dice";
import { PARTY } from "../../words/sides";
import { useDraft } from "../drafts";
import { StatPane } from "../StatBlock";
import { field, idFrom, usualHp } from "../sheets";
import { useStatBlock } from "../useAsked";

const t = dictionary({
  enough: ["This is enough to play it", "Этого достаточно для игры"],
  save: ["CON save", "Спасбросок ТЕЛ"],
  hp: ["HP", "Хиты"],
  optional: ["An attack, if it needs one", "Атака, если нужна"],
  attack: ["Attack", "Атака"],
  toHit: ["To hit", "Попадание"],
  damage: ["Damage", "Урон"],
  dice: ["1d6+2", "1к6+2"],
  whole: ["Fill in the whole sheet", "Заполнить весь лист"],
  block: ["Stat block", "Блок параметров"],
});

interface Draft {
  name: string;
  die: number;
  ac: number | null;
  save: number | null;
  hp: number | null;
  toHit: number | null;
  damage: string;
  /** Until the GM says, only the party gets death saves. */
  mortal?: boolean;
}

const EMPTY: Draft = { name: "", die: DEFAULTS.hit_die, ac: null, save: null, hp: null, toHit: null, damage: "" };

function sheetOf({ name, die, ac, save, hp, toHit, damage, mortal }: Draft, side: string, cells: number | null): Sheet {
  const attack = {
    kind: "melee",
    cost: "action",
    name: t("attack"),
    reach: 5,
    to_hit: toHit ?? 0,
    damage: damage.trim() || "1",
  } as const;
  return {
    name: name.trim(),
    side,
    hit_die: die,
    ac: ac ?? DEFAULTS.ac,
    max_hp: hp ?? usualHp({ cells, hit_die: die }),
    ...(cells && { cells }),
    saves: save === null ? {} : { con: save },
    dies_at_zero: mortal ?? side !== PARTY,
    actions: damage.trim() || toHit !== null ? { attack } : {},
  };
}

export function useBlank(cells: number | null) {
  const key = `${useTable().id}/blank`;
  const [draft, change] = useDraft(key, EMPTY);
  return {
    key,
    draft,
    change,
    ready: true,
    take: async (side: string) => ({
      name: draft.name,
      creatures: { [idFrom(draft.name)]: sheetOf(draft, side, cells) },
    }),
    clear: () => change(EMPTY),
  };
}

interface Props {
  blank: ReturnType<typeof useBlank>;
  view: GmView;
  side: string;
  cells: number | null;
  onEdit: (sheet: Sheet) => void;
}

export function Blank({ blank: { draft, change }, view, side, cells, onEdit }: Props) {
  const sheet = sheetOf(draft, side, cells);
  const { data, error } = useStatBlock(sheet);
  const bind = <K extends keyof Draft>(key: K) => ({
    value: draft[key],
    onChange: (value: Draft[K]) => change({ ...draft, [key]: value }),
  });
  return (
    <div class="prep-columns">
      <div class="prep-form">
        <Group label={t("enough")}>
          <div class="stack">
            <Field label={field("name")}>
              <TextInput data-autofocus required pattern=".*\S.*" maxLength={190} {...bind("name")} />
            </Field>
            <div class="fields">
              <Field label={field("hit_die")}>
                <Select choices={HIT_DICE.map((sides) => [sides, dieName(sides)])} {...bind("die")} />
              </Field>
              <Field label={field("ac")}>
                <NumberInput min={0} placeholder={String(DEFAULTS.ac)} {...bind("ac")} />
              </Field>
              <Field label={t("save")}>
                <NumberInput placeholder="+0" {...bind("save")} />
              </Field>
              <Field label={view.rules.health === "hp" ? t("hp") : field("max_hp")}>
                <NumberInput min={1} placeholder={String(usualHp(sheet))} {...bind("hp")} />
              </Field>
            </div>
          </div>
        </Group>
        <Group label={t("optional")}>
          <div class="fields">
            <Field label={t("toHit")}>
              <NumberInput placeholder="+0" {...bind("toHit")} />
            </Field>
            <Field label={t("damage")}>
              <TextInput size={10} placeholder={t("dice")} {...bind("damage")} />
            </Field>
          </div>
        </Group>
        <Checkbox value={sheet.dies_at_zero ?? false} onChange={bind("mortal").onChange}>
          {field("dies_at_zero")}
        </Checkbox>
        <div class="row">
          <Button icon="edit" onClick={() => onEdit(sheet)}>
            {t("whole")}
          </Button>
        </div>
      </div>
      <div class="prep-preview">
        <StatPane label={t("block")} block={data} fault={error?.message} />
      </div>
    </div>
  );
}
