import type { Api, GmView } from "../api/types";
import { capital, dictionary } from "../core/language";
import { optionFor } from "../table/picker/draft";
import { Button } from "../ui/Button";
import { cardOf, useDesk } from "./desk";

const t = dictionary({
  reminders: ["Reminders", "Напоминания"],
  hidden: ["Hidden", "Удалось"],
  noticed: ["Noticed", "Заметили"],
});

/** What is the GM's to do now, and easily forgotten. */
export function Reminders({ view }: { view: GmView }) {
  if (view.reminders.length === 0) return null;
  return (
    <ul class="reminders" aria-label={t("reminders")}>
      {view.reminders.map((reminder) => (
        <li key={`${reminder.what}/${reminder.creature}`}>
          <span>{reminder.text}</span>
          <Ways view={view} reminder={reminder} />
        </li>
      ))}
    </ul>
  );
}

function Ways({ view, reminder: { what, creature: id, actions } }: { view: GmView; reminder: Api["Reminder"] }) {
  const desk = useDesk();
  const creature = view.creatures[id];
  if (what === "hiding") {
    return (
      <>
        <Button onClick={() => desk.table.send({ condition: { target: id, add: "hiding" } })}>{t("hidden")}</Button>
        <Button onClick={() => desk.table.send({ condition: { target: id, remove: "hiding" } })}>{t("noticed")}</Button>
      </>
    );
  }
  return (
    <>
      {actions.map((use) => {
        const option = creature && optionFor(creature, { use });
        const take = () =>
          option?.aim === "self"
            ? desk.table.send({ act: { actor: id, action: { use } } })
            : desk.open("outOfTurn", { id, anchor: cardOf(id), detail: use });
        return (
          <Button key={use} label={option?.summary} onClick={take}>
            <span class="clipped">{capital(option?.name ?? use)}</span>
          </Button>
        );
      })}
    </>
  );
}
