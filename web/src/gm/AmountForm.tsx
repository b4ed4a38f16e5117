import { useState } from "preact/hooks";
import { together } from "../api/table";
import type { Api, Command, GmView } from "../api/types";
import { keepFocus } from "../core/keys";
import { dictionary } from "../core/language";
import { toggled } from "../core/lists";
import { toast } from "../core/toasts";
import { WOUNDS } from "../table/picker/TargetList";
import { Button } from "../ui/Button";
import { Checkbox, choicesOf, NumberInput, Segments, Select } from "../ui/fields";
import { common } from "../words/common";
import { abilityName, damageName, injuryName } from "../words/terms";
import { type Flag, flagName, readAmount } from "./amount";
import { useDesk } from "./desk";

const t = dictionary({
  amount: ["Damage, or + and healing", "Урон либо + и лечение"],
  example: ["12, 2d6 fire, +8", "12, 2к6 огонь, +8"],
  damage: ["Damage", "Урон"],
  heal: ["Heal", "Лечить"],
  type: ["Damage type", "Вид урона"],
  untyped: ["no type", "без вида"],
  unknown: [
    "“{word}” is not a damage type or an ability, or could be several.",
    "«{word}»: не удалось узнать вид урона или характеристику.",
  ],
  mixed: ["Enter one type of damage at a time.", "Вводите по одному виду урона за раз."],
  attackOrSave: [
    "An attack allows no save. Leave one of the two out.",
    "От атаки нет спасброска. Оставьте что-то одно.",
  ],
  noTarget: ["Select a creature first.", "Сначала выберите существо."],
  save: ["Save", "Спасбросок"],
  noSave: ["no save", "без спасброска"],
  half: ["half on a save", "половина при успехе"],
  injury: ["Traumatic damage", "Травмирующий урон"],
  noInjury: ["not traumatic", "не травмирует"],
  injuryDc: ["DC against the injury", "СЛ против травмы"],
  attackHint: ["Doubled if the target is Exposed", "Удваивается, если цель уязвима"],
});

const MATERIALS = ["silvered", "adamantine"] as const;

/** What is set with the mouse. Typed words override it. */
interface Extras {
  type?: Api["Damage"]["type"];
  flags: Flag[];
  injury?: Api["Traumatic"]["injury"];
  injuryDc?: number | null;
}

interface SaveAsked {
  save: Api["Area"]["save"];
  dc: number | null;
  half: boolean;
}

export function AmountForm({ view }: { view: GmView }) {
  const desk = useDesk();
  const [extras, setExtras] = useState<Extras>({ flags: [] });
  const [asked, setAsked] = useState<SaveAsked>({ save: "dex", dc: 13, half: true });
  const text = desk.amount.value;
  const amount = readAmount(text);
  const area = desk.pointing.value === "area" || amount.save !== undefined || amount.dc !== undefined;
  const type = amount.types[0] ?? extras.type;
  const save = area ? (amount.save ?? asked.save) : null;
  const dc = amount.dc ?? asked.dc;
  const flagged = (flag: Flag) => [...amount.flags, ...extras.flags].includes(flag);
  const isAttack = flagged("attack") || flagged("critical");

  function command(heals: boolean, targets: string[]): Command {
    if (heals) return together(targets.map((target) => ({ heal: { target, amount: amount.dice } })));
    const blow = { amount: amount.dice, type, magical: flagged("magical") };
    const traumatic = extras.injury && { injury: extras.injury, dc: extras.injuryDc };
    const material = MATERIALS.find(flagged);
    // An area's dice are rolled once for all, and each attack is a hit of its own.
    if (save || (targets.length > 1 && !isAttack && !traumatic && !material))
      return { area: { ...blow, targets, save, dc: dc ?? undefined, half: asked.half } };
    const hit = { ...blow, attack: isAttack, critical: flagged("critical"), traumatic, material };
    return together(targets.map((target) => ({ damage: { ...hit, target } })));
  }

  async function apply(heals: boolean) {
    const targets = desk.selected.map(({ id }) => id);
    if (!amount.dice) return desk.amountInput.current?.focus();
    if (targets.length === 0) return toast(t("noTarget"));
    if (amount.unknown) return toast(t("unknown", { word: amount.unknown }));
    if (new Set(amount.types).size > 1) return toast(t("mixed"));
    if (save && isAttack && !heals) return toast(t("attackOrSave"));
    // The field is free at once, for the next creature or the saves that follow, and is put back after a refusal.
    const pointing = desk.pointing.value;
    desk.amount.value = "";
    desk.pointing.value = null;
    desk.amountInput.current?.blur();
    setExtras({ flags: [] });
    if (await desk.table.send(command(heals, targets))) return;
    desk.amount.value ||= text;
    desk.pointing.value = pointing;
    setExtras(extras);
    desk.amountInput.current?.focus();
  }

  return (
    <form
      class="amount"
      onMouseDown={keepFocus}
      onSubmit={(event) => {
        event.preventDefault();
        apply(amount.heals);
      }}
    >
      <input
        ref={desk.amountInput}
        type="text"
        autocomplete="off"
        spellcheck={false}
        aria-label={t("amount")}
        placeholder={t("example")}
        value={text}
        onInput={(event) => {
          desk.amount.value = event.currentTarget.value;
        }}
      />
      <Button type="submit" icon={amount.heals ? "heart" : "sword"} class={amount.heals ? "amount-heal" : "danger"}>
        {t(amount.heals ? "heal" : "damage")}
      </Button>
      <Button
        icon="heart"
        class="amount-heal"
        label={common("healing")}
        hotkey="H"
        disabled={amount.heals}
        onClick={() => apply(true)}
      />
      {(area || text) && !amount.heals && (
        <div class="amount-extras">
          <Select
            label={t("type")}
            value={type}
            choices={[[undefined, t("untyped")], ...choicesOf(damageName)]}
            onChange={(chosen) => setExtras({ ...extras, type: chosen })}
          />
          {flagName.keys
            .filter((flag) => !save || flag === "magical" || flagged(flag))
            .map((flag) => (
              <Button
                key={flag}
                label={flag === "attack" ? t("attackHint") : undefined}
                pressed={flagged(flag)}
                onClick={() => setExtras({ ...extras, flags: toggled(extras.flags, flag) })}
              >
                {flagName(flag)}
              </Button>
            ))}
          {!save && view.rules.injuries && <InjuryFields extras={extras} onChange={setExtras} />}
          {area && <SaveFields asked={{ save, dc, half: asked.half }} onChange={setAsked} />}
          <Button kind="quiet" icon="close" label={common("cancel")} hotkey="Esc" onClick={() => desk.putDown()} />
        </div>
      )}
    </form>
  );
}

function InjuryFields({ extras, onChange }: { extras: Extras; onChange: (extras: Extras) => void }) {
  return (
    <>
      <Select
        label={t("injury")}
        value={extras.injury}
        choices={[[undefined, t("noInjury")], ...WOUNDS.map((wound) => [wound, injuryName(wound)] as const)]}
        onChange={(injury) => onChange({ ...extras, injury })}
      />
      {extras.injury && (
        <NumberInput
          aria-label={t("injuryDc")}
          placeholder={common("dc")}
          min={0}
          value={extras.injuryDc ?? null}
          onChange={(injuryDc) => onChange({ ...extras, injuryDc })}
        />
      )}
    </>
  );
}

function SaveFields({ asked, onChange }: { asked: SaveAsked; onChange: (asked: SaveAsked) => void }) {
  return (
    <>
      <Segments
        label={t("save")}
        value={asked.save}
        choices={[[null, t("noSave")], ...choicesOf(abilityName)]}
        onChange={(save) => onChange({ ...asked, save })}
      />
      {asked.save && (
        <>
          <span class="muted">{common("dc")}</span>
          <NumberInput
            aria-label={common("dc")}
            required
            min={0}
            value={asked.dc}
            onChange={(dc) => onChange({ ...asked, dc })}
          />
          <Checkbox value={asked.half} onChange={(half) => onChange({ ...asked, half })}>
            {t("half")}
          </Checkbox>
        </>
      )}
    </>
  );
}
