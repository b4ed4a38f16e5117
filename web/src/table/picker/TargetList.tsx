import type { Act, CreatureView } from "../../api/types";
import { Key } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { Group } from "../../ui/fields";
import { Icon } from "../../ui/Icon";
import { aimedAt, type Target } from "./draft";
import { t } from "./words";

export const TARGET_KEYS = [..."1234567890QWERTYUIOP"];
export const WOUNDS = ["bleeding", "leg", "arm", "head", "body"] as const;

interface Props {
  actor: CreatureView;
  act: Act;
  targets: Target[];
  several: boolean;
  maims: boolean;
  /** Why the action would come to nothing, by target. */
  objections?: Record<string, string>;
  keys: boolean;
  onAim: (id: string, maim?: Act["maim"]) => void;
}

export function TargetList({ actor, act, targets, several, maims, objections = {}, keys, onAim }: Props) {
  if (targets.length === 0) return null;
  const picked = aimedAt(act);
  return (
    <Group label={t(several ? "targets" : "target")}>
      <div class="picker-list">
        {targets.map(({ id, name, side, up, maimable, health }, index) => {
          const key = TARGET_KEYS[index];
          return (
            <div key={id} class={classes(index > 0 && side !== targets[index - 1]?.side && "picker-side")}>
              <button
                type="button"
                class={classes("pick", (!up || objections[id]) && "unlikely")}
                aria-pressed={picked.includes(id)}
                onClick={() => onAim(id)}
              >
                {keys && key && <Key name={key} />}
                <span class="pick-name">{name}</span>
                {picked.includes(id) && <Icon name="check" />}
                <span class="hint">
                  {[id === actor.id && t("itself"), objections[id] ?? health].filter(Boolean).join(" · ")}
                </span>
              </button>
              {maims && maimable && side !== actor.side && (
                <div class="maims">
                  <span class="hint">{t("maim")}</span>
                  {WOUNDS.map((wound) => (
                    <button
                      key={wound}
                      type="button"
                      class="chip bad"
                      aria-label={t("maimAt", { name, wound: t(wound) })}
                      aria-pressed={picked.includes(id) && act.maim === wound}
                      onClick={() => onAim(id, wound)}
                    >
                      {t(wound)}
                    </button>
                  ))}
                </div>
              )}
            </div>
          );
        })}
      </div>
    </Group>
  );
}
