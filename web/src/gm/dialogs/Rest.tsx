import { useLayoutEffect, useState } from "preact/hooks";
import type { Api, GmCreature, GmView } from "../../api/types";
import { dictionary } from "../../core/language";
import { HitPoints } from "../../table/Health";
import { bySide, everyone } from "../../table/roster";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Counter, choicesOf, Segments, Select } from "../../ui/fields";
import { common } from "../../words/common";
import { PARTY } from "../../words/sides";
import { restName } from "../../words/terms";
import { useDesk } from "../desk";
import { toolName } from "../tools";
import type { TableProps } from "./Dialogs";
import { Ending } from "./Ending";

const t = dictionary({
  who: ["Who", "Кто"],
  dice: ["Hit dice to spend", "Потратить костей хитов"],
  diceOf: ["{name}: hit dice", "{name}: кости хитов"],
  outOf: ["of {n}", "из {n}"],
  kitFor: ["{name}: whose kit", "{name}: чей комплект"],
  kitNeeded: [
    "Spending hit dice takes one use of a healer's kit.",
    "Чтобы тратить кости хитов, нужно одно применение комплекта целителя.",
  ],
  noKit: [
    "Nobody has one, so no wounds will heal. To give someone a kit, select them and press “Numbers”.",
    "Комплекта ни у кого нет, поэтому раны не заживут. Чтобы выдать его, выберите существо и нажмите «Правка».",
  ],
  noNeed: ["not needed", "не нужен"],
  noDice: ["No hit dice can be spent in this rest.", "На этом отдыхе кости хитов потратить нельзя."],
  kitHeals: [
    "A use of a healer's kit works as a weak potion: one who is Bloodied rallies.",
    "Комплект целителя действует как слабое зелье лечения: окровавленный может снова сражаться.",
  ],
  down: ["Those who are down gain nothing from it: {names}.", "Тем, кто без сознания, отдых ничего не даст: {names}."],
  wait: ["Wait until they come to", "Подождать, пока очнутся"],
  rest: ["Rest", "Отдохнуть"],
});

type Plan = Required<Api["Rest"]>;

/** A first offer, for the GM to change: enough dice for each one's wounds, and kits for the worst hurt first. */
function suggest(view: GmView, resting: GmCreature[], kind: Plan["kind"]): Plan {
  const plan: Plan = { kind, spend: {}, kit: {} };
  const party = resting.filter(({ side }) => side === PARTY);
  const kits = everyone(view)
    .filter(({ side }) => side === PARTY)
    .flatMap(({ id, kit_uses }) => Array<string>(kit_uses).fill(id));
  for (const creature of party.sort((a, b) => a.hp / a.max_hp - b.hp / b.max_hp)) {
    const wanted = Math.round((creature.max_hp - creature.hp) / (creature.hit_die / 2 + 1));
    const dice = Math.min(wanted, creature.spendable_hit_dice[kind] ?? 0);
    if (dice === 0) continue;
    if (view.rules.kit_dependency) {
      const owner = kits.pop();
      if (owner === undefined) continue;
      plan.kit[creature.id] = owner;
    }
    plan.spend[creature.id] = dice;
  }
  return plan;
}

export function RestDialog({ view, onClose }: TableProps) {
  const { table } = useDesk();
  const resting = bySide(everyone(view).filter(({ status }) => status === "up")).flatMap(([, members]) => members);
  const [plan, setPlan] = useState(() => suggest(view, resting, "short"));
  useLayoutEffect(() => setPlan(suggest(view, resting, plan.kind)), [resting.length]);
  const kitHeals = view.rules.health === "cells" && plan.kind === "short";
  const owners = everyone(view).filter(({ kit_uses }) => kit_uses > 0 && (kitHeals || view.rules.kit_dependency));
  const down = everyone(view).filter(({ side, status }) => side === PARTY && status !== "up" && status !== "dead");
  const wait = Math.max(0, ...down.map(({ wakes_in }) => wakes_in ?? 0));
  const withDice = resting.some(({ spendable_hit_dice: most }) => most[plan.kind]);
  const kits = [
    [undefined, common("none")] as const,
    ...owners.map(({ id, name, kit_uses }) => [id, `${name} (${kit_uses})`] as const),
  ];

  function giveKit(patient: string, owner: string | undefined) {
    const { [patient]: _, ...others } = plan.kit;
    setPlan({ ...plan, kit: owner === undefined ? others : { ...others, [patient]: owner } });
  }

  /** Where a kit only allows hit dice, it comes and goes with them. */
  function spend(patient: string, dice: number) {
    const { [patient]: given, ...others } = plan.kit;
    const spare = owners.find(
      ({ id, kit_uses }) => Object.values(others).filter((each) => each === id).length < kit_uses,
    );
    const owner = dice > 0 ? (given ?? spare?.id) : undefined;
    const kit = owner === undefined ? others : { ...others, [patient]: owner };
    setPlan({ ...plan, kit, spend: { ...plan.spend, [patient]: dice } });
  }

  const footer = (
    <Button data-autofocus type="submit" kind="primary" icon="tent" hotkey="Enter">
      {t("rest")}
    </Button>
  );
  return (
    <Dialog
      title={toolName("rest")}
      footer={footer}
      onClose={onClose}
      onSubmit={async () => (await table.send({ rest: plan })) && onClose()}
    >
      <Ending view={view} />
      <Segments
        label={toolName("rest")}
        value={plan.kind}
        choices={choicesOf(restName)}
        onChange={(kind) => setPlan(suggest(view, resting, kind))}
      />
      <table class="table">
        <thead>
          <tr>
            <th>{t("who")}</th>
            <th>{common("hp")}</th>
            {withDice && <th>{t("dice")}</th>}
            {owners.length > 0 && <th>{common("kit")}</th>}
          </tr>
        </thead>
        <tbody>
          {resting
            .filter(({ side, hp, max_hp }) => side === PARTY || hp < max_hp)
            .map((creature) => {
              const { id, name } = creature;
              const most = creature.spendable_hit_dice[plan.kind] ?? 0;
              return (
                <tr key={id}>
                  <th class="name">{name}</th>
                  <td>
                    <HitPoints creature={creature} />
                  </td>
                  {withDice && (
                    <td>
                      <div class="row">
                        <Counter
                          label={t("diceOf", { name })}
                          max={most}
                          value={plan.spend[id] ?? 0}
                          onChange={(dice) => spend(id, dice)}
                        />
                        <span class="hint">{t("outOf", { n: most })}</span>
                      </div>
                    </td>
                  )}
                  {owners.length > 0 && (
                    <td>
                      {(kitHeals ? creature.conditions.includes("bloodied") : Boolean(plan.spend[id])) ? (
                        <Select
                          label={t("kitFor", { name })}
                          value={plan.kit[id]}
                          choices={kits}
                          onChange={(owner) => giveKit(id, owner)}
                        />
                      ) : (
                        <span class="hint">{t("noNeed")}</span>
                      )}
                    </td>
                  )}
                </tr>
              );
            })}
        </tbody>
      </table>
      {!withDice && <p class="hint">{t("noDice")}</p>}
      {withDice && view.rules.kit_dependency && <p class="hint">{t("kitNeeded")}</p>}
      {withDice && view.rules.kit_dependency && owners.length === 0 && <p class="fault">{t("noKit")}</p>}
      {kitHeals && owners.length > 0 && <p class="hint">{t("kitHeals")}</p>}
      {down.length > 0 && <p class="fault">{t("down", { names: down.map(({ name }) => name).join(", ") })}</p>}
      {wait > 0 && (
        <Button icon="clock" onClick={() => table.send({ wait: `${wait}s` })}>
          {t("wait")}
        </Button>
      )}
    </Dialog>
  );
}
