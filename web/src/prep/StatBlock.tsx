import type { ComponentChildren } from "preact";
import type { Api } from "../api/types";
import { capital, dictionary, signed } from "../core/language";
import { Icon } from "../ui/Icon";
import { abilityName } from "../words/terms";

const t = dictionary({
  save: ["save", "спас"],
  manual: ["the GM applies the text", "текст применяет мастер"],
  runs: ["runs", "действует само"],
  partly: ["runs; the rest is the GM's", "действует само, остальное за мастером"],
  flavour: ["flavour", "не влияет на бой"],
  gm: ["the GM's", "решает мастер"],
});

const LONG_TEXT = 330;

interface Props {
  block: Api["StatBlock"];
  /** Whether to show the name, which a dialog may have as its title. */
  named?: boolean;
  /** Something to stand at the end of an action's first line. */
  beside?: (action: string) => ComponentChildren;
}

export function StatBlock({ block, named = true, beside }: Props) {
  return (
    <article class="stat-block">
      <header>
        {named && <h3>{block.name}</h3>}
        <p class="stat-kind">{block.kind}</p>
      </header>
      <Facts passages={block.vitals} />
      <dl class="stat-abilities">
        {block.abilities.map(({ ability, score, modifier, save }) => (
          <div key={ability}>
            <dt class="eyebrow">{abilityName(ability)}</dt>
            <dd>
              <b>{score}</b> {signed(modifier)}
            </dd>
            <dd class={save === modifier ? "hint" : "hint stat-trained"}>
              {t("save")} {signed(save)}
            </dd>
          </div>
        ))}
      </dl>
      {block.facts.length > 0 && <Facts passages={block.facts} />}
      {block.traits.map((trait) => (
        <Entry key={trait.id || trait.heading} text={trait.text} head={<TraitHead trait={trait} />} />
      ))}
      {block.groups.map(({ title, actions }) => (
        <section key={title}>
          <h4>{title}</h4>
          {actions.map((action) => (
            <div key={action.id} class="stat-action">
              <Entry text={action.text} head={<ActionHead action={action} inFull />} />
              {beside?.(action.id)}
            </div>
          ))}
        </section>
      ))}
    </article>
  );
}

function Facts({ passages }: { passages: Api["Passage"][] }) {
  return (
    <dl class="stat-facts">
      {passages.map(({ heading, text }) => (
        <div key={heading}>
          <dt>{heading}</dt> <dd>{text}</dd>
        </div>
      ))}
    </dl>
  );
}

export function TraitHead({ trait: { heading, limits, account, played } }: { trait: Api["Trait"] }) {
  return (
    <>
      <b class="stat-name">{heading}</b> {limits && <span class="muted">({limits}) </span>}
      {account && <span>{capital(account)} </span>}
      {played && (
        <span class={played === "gm" || played === "partly" ? "stat-manual" : "stat-played hint"}>
          {played !== "flavour" && <Icon name={played === "runs" ? "check" : "hand"} />} {t(played)}
        </span>
      )}
    </>
  );
}

export function ActionHead({ action, inFull }: { action: Api["ActionLine"]; inFull?: boolean }) {
  const told = inFull ? action.account : action.summary;
  return (
    <>
      <b class="stat-name">{action.name}</b> {action.limits && <span class="muted">({action.limits}) </span>}
      {told && <span>{capital(told)} </span>}
      {action.snag && <span class="fault">{action.snag} </span>}
      {action.manual && (
        <span class="stat-manual">
          <Icon name="hand" /> {t("manual")}
        </span>
      )}
    </>
  );
}

/** A long text, such as a spell's, is folded away. */
function Entry({ head, text }: { head: ComponentChildren; text: string }) {
  const prose = text && <p class="stat-text prose">{text}</p>;
  return text.length > LONG_TEXT ? (
    <details class="stat-entry">
      <summary>{head}</summary>
      {prose}
    </details>
  ) : (
    <div class="stat-entry">
      <p>{head}</p>
      {prose}
    </div>
  );
}

/** A stat block, or why there is none, in a pane that scrolls. */
export function StatPane({ label, block, fault }: { label: string; block?: Api["StatBlock"]; fault?: string }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it.
    <section class="prep-pane" aria-label={label} tabIndex={0}>
      {fault && (
        <p class="fault prose" role="alert">
          {fault}
        </p>
      )}
      {block && <StatBlock block={block} />}
    </section>
  );
}
