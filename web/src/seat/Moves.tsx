import { useTable } from "../api/table";
import type { CreatureView, SeatView } from "../api/types";
import { capital } from "../core/language";
import { aimedAt, optionFor } from "../table/picker/draft";
import { inRounds } from "../table/roster";
import { inStepWith } from "../table/Together";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import { common } from "../words/common";
import { type Intent, reactionsOf } from "./IntentDialog";
import { bandOf } from "./Switcher";
import { isAwaited, standing } from "./situation";
import { t } from "./words";

interface Props {
  view: SeatView;
  hero: CreatureView;
  onIntent: (intent: Intent) => void;
  onDeclared: (actors: string[]) => void;
}

/** What a creature has declared, and what its player can do now. */
export function Moves({ view, hero, onIntent, onDeclared }: Props) {
  const table = useTable();
  const { id, declaration, readied } = hero;
  const awaited = isAwaited(view, hero);
  const repeatable = awaited ? hero.last_declaration : null;
  const status = standing(view, hero);
  const held = optionFor(hero, readied);
  const intend = (kind: Intent["kind"]) => () => onIntent({ kind, actor: id });
  const verb = view.whose_turn === id ? "act" : view.whose_turn ? "plan" : "declare";
  const plan = view.board?.plans[id];
  const atRest = !inRounds(view);
  const inStep = inStepWith(view, hero, bandOf(view, hero));
  const withdrawal = Object.fromEntries(inStep.map((each) => [each.id, null]));
  const repeaters = inStep.filter((each) => each === hero || each.last_declaration).map((each) => each.id);

  function release() {
    if (held?.aim === "enemy" && aimedAt(readied).length === 0) onIntent({ kind: "release", actor: id });
    else table.send({ act: { actor: id } });
  }

  return (
    <div class="moves">
      <div role="status" class="moves-status">
        {status && (
          <p class={declaration ? "hint" : "moves-call"}>
            {declaration && <Icon name={view.phase === "steps" ? "lock" : "check"} />} {status}
          </p>
        )}
        {declaration && (
          <p class="moves-declared">
            {capital(declaration.text)}
            {inStep.length > 1 && ` (×${inStep.length})`}
          </p>
        )}
        {plan?.text && <p class={plan.lapses ? "hint board-warning" : "hint"}>{capital(plan.text)}</p>}
      </div>
      {readied && hero.can_react && (
        <div class="moves-readied">
          <p class="grow">{t("readied", { action: held?.name ?? "" })}</p>
          <Button onClick={release}>{t("release")}</Button>
        </div>
      )}
      {repeatable && (
        <Button
          kind="primary"
          icon="repeat"
          class="moves-repeat"
          onClick={async () => (await table.send({ repeat: { actors: repeaters } })) && onDeclared(repeaters)}
        >
          <span>
            {t("repeat")}
            {repeaters.length > 1 && ` ×${repeaters.length}`}: {repeatable.text}
            {repeatable.spends && <span class="moves-spends">{common("spends", { what: repeatable.spends })}</span>}
          </span>
        </Button>
      )}
      <div class="moves-buttons">
        {hero.can_declare && (
          <Button
            kind={awaited && !repeatable ? "primary" : undefined}
            class="moves-main"
            onClick={intend(atRest ? "act" : "declare")}
          >
            {t(atRest ? "act" : declaration ? "change" : verb)}
          </Button>
        )}
        {hero.can_declare && declaration && (
          <Button onClick={() => table.send({ declare: withdrawal })}>{t("withdraw")}</Button>
        )}
        {view.phase !== "between" && hero.can_react && reactionsOf(hero).length > 0 && (
          <Button onClick={intend("react")}>{t("react")}</Button>
        )}
        {hero.status === "up" && <Button onClick={intend("check")}>{t("check")}</Button>}
      </div>
    </div>
  );
}
