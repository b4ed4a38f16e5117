import type { GmCreature, GmView } from "../api/types";
import { capital, dictionary } from "../core/language";
import { Fate } from "../table/Health";
import { inRounds } from "../table/roster";
import { classes } from "../ui/classes";
import { Icon } from "../ui/Icon";
import { useDesk } from "./desk";
import { actionDialog } from "./tools";

const t = dictionary({
  declare: ["Declare…", "Заявить…"],
  act: ["Act…", "Действовать…"],
  acted: ["Action taken…", "Действие потрачено…"],
  plan: ["Plan…", "Наметить…"],
  last: ["Last round: {action}", "В прошлом раунде: {action}"],
  idle: ["No declaration", "Без заявки"],
  surprised: ["Surprised", "Застигнут врасплох"],
  hitDice: ["hit dice {n}", "кости хитов {n}"],
  kit: ["kit {n}", "комплект {n}"],
  potions: ["potions {n}", "зелья {n}"],
  slots: ["slots {left}", "заклинания\u00a0{left}"],
});

/** What a creature is about: its declaration, its dying, or between fights its supplies. */
export function ActionLine({ view, creature }: { view: GmView; creature: GmCreature }) {
  const desk = useDesk();
  const { id, declaration } = creature;
  if (creature.status !== "up") {
    return (
      <div class="card-action">
        <Fate creature={creature} />
      </div>
    );
  }
  if (!inRounds(view) && !declaration) {
    return (
      <p class="card-action muted">
        <span>{supplies(creature)}</span>
      </p>
    );
  }

  const dialog = actionDialog(view, creature);
  if (!dialog) return <p class="card-action muted">{t(creature.surprised ? "surprised" : "idle")}</p>;
  const declared = view.rules.initiative === "declared";
  const lastPlayed = view.waiting.length > 0 ? view.step - 1 : view.step;
  const played = view.phase === "steps" && declaration?.steps.every((step) => step <= lastPlayed);
  const due = declared || (view.whose_turn === id && !creature.acted);
  const invitation = declared ? "declare" : view.whose_turn !== id ? "plan" : due ? "act" : "acted";
  const last = due && !declaration ? creature.last_declaration : null;
  return (
    <div class="card-action">
      <button
        type="button"
        class={classes(
          "card-declaration",
          !declaration && (due ? "due" : "muted"),
          played && "muted",
          !declaration && invitation === "plan" && "shy",
        )}
        title={last ? t("last", { action: last.text }) : declaration?.text}
        onClick={(event) => desk.open(dialog, { id, anchor: event.currentTarget })}
      >
        {declared &&
          declaration?.steps.map((step) => (
            <span key={step} class={classes("step-number", view.phase === "steps" && step === view.step && "now")}>
              {step}
            </span>
          ))}
        <span class={last ? undefined : "clipped"}>{declaration ? capital(declaration.text) : t(invitation)}</span>
        {last && (
          <span class="card-last muted">
            <Icon name="repeat" />
            <span class="clipped">{last.text}</span>
          </span>
        )}
        {played && <Icon name="check" />}
      </button>
    </div>
  );
}

function supplies(creature: GmCreature): string {
  const potions = Object.values(creature.potions ?? {}).reduce((sum, count) => sum + count, 0);
  const slots = Object.values(creature.slots).map(({ left }) => left);
  const parts = [
    t("hitDice", { n: creature.hit_dice }),
    slots.length > 0 && t("slots", { left: slots.join("/") }),
    creature.kit_uses > 0 && t("kit", { n: creature.kit_uses }),
    potions > 0 && t("potions", { n: potions }),
  ];
  return capital(parts.filter(Boolean).join(" · "));
}
