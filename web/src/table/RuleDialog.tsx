import { useTable } from "../api/table";
import type { Api } from "../api/types";
import { useFetched } from "../api/useFetched";
import { capital, dictionary } from "../core/language";
import { Dialog } from "../ui/Dialog";

const t = dictionary({
  rule: ["The rule", "Правило"],
  ruling: ["Ruling", "Трактовка"],
});

interface Props {
  clause: string;
  /** Those that a line of the log names. */
  features?: Api["FeatureLink"][];
  anchor?: Element | null;
  onClose: () => void;
}

export function RuleDialog({ clause: id, features = [], anchor, onClose }: Props) {
  const { data, error } = useFetched<Api["RuleBook"]>(useTable().path("/rules"));
  const clause = data?.clauses.find((each) => each.id === id);
  return (
    <Dialog title={clause?.title ?? t("rule")} class="rule-dialog" anchor={anchor} onClose={onClose}>
      {features.map((link) => (
        <FeatureText key={`${link.creature}/${link.id}`} link={link} />
      ))}
      {clause ? <ClauseText clause={clause} /> : <p class="muted">{error?.message ?? "…"}</p>}
    </Dialog>
  );
}

/** What the engine does with a feature, and then its own text. One that has left the table has neither. */
function FeatureText({ link: { creature, id } }: { link: Api["FeatureLink"] }) {
  const table = useTable();
  const path = table.path(`/creatures/${encodeURIComponent(creature)}?in_words=true`);
  const { data } = useFetched<Api["StatBlock"]>(table.view.peek()?.creatures[creature] ? path : null);
  const trait = data?.traits.find((each) => each.id === id);
  const action = data?.groups.flatMap(({ actions }) => actions).find((each) => each.id === id);
  const { account, text } = trait ?? action ?? {};
  if (!account && !text) return null;
  return (
    <div class="clause-part feature">
      <p class="eyebrow">{trait?.heading ?? action?.name}</p>
      {account && <p>{capital(account)}</p>}
      {text && <p class="prose hint">{text}</p>}
    </div>
  );
}

/** A clause, with the text's own words apart from what was ruled. */
export function ClauseText({ clause }: { clause: Api["ClauseView"] }) {
  return (
    <>
      {clause.text && (
        <div class="clause-part">
          <p class="eyebrow">{clause.source}</p>
          <p class="prose">{clause.text}</p>
        </div>
      )}
      {clause.ruling && (
        <div class="clause-part ruling">
          <p class="eyebrow">{t("ruling")}</p>
          <p class="prose">{clause.ruling}</p>
        </div>
      )}
    </>
  );
}
