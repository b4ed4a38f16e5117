import type { Api } from "../../api/types";
import { dictionary, glossary, percent } from "../../core/language";

const t = dictionary({
  verdict: ["Verdict", "Вердикт"],
  careless: ["With careless foes", "Если враги беспечны"],
  ruthless: ["With ruthless foes", "Если враги безжалостны"],
  odds: ["a death {death}, a win {wins}", "гибель {death}, победа {wins}"],
});

type Word = Api["Report"]["verdict"];

/** From the mildest to the worst. */
const verdictName = glossary<Word>({
  easy: ["Easy", "Легко"],
  medium: ["Medium", "Средне"],
  hard: ["Hard", "Трудно"],
  deadly: ["Deadly", "Смертельно"],
});

/** The side that the report takes for the heroes'. */
export function ours({ creatures, sides }: Api["Report"]): [side: string, fate: Api["SideReport"]] {
  const side = Object.values(creatures).find(({ hero }) => hero)?.side;
  return Object.entries(sides).find(([name]) => name === side) as [string, Api["SideReport"]];
}

export function VerdictWord({ verdict }: { verdict: Word }) {
  const rank = verdictName.keys.indexOf(verdict);
  return (
    <b class={`verdict-word ${verdict}`}>
      <span class="verdict-pips" aria-hidden="true">
        {verdictName.keys.map((key, index) => (
          <span key={key} class={index <= rank ? "lit" : undefined} />
        ))}
      </span>
      {verdictName(verdict)}
    </b>
  );
}

/** The word for a fight, between those for careless and for ruthless foes. */
export function Verdict({ report }: { report: Api["Report"] }) {
  const told = (key: "verdict" | "careless" | "ruthless", verdict: Word, { death, wins }: Api["SideReport"]) => (
    <div class={`verdict-${key}`}>
      <dt class="eyebrow">{t(key)}</dt>
      <dd>
        <VerdictWord verdict={verdict} />
        <span class="hint">{t("odds", { death: percent(death.value), wins: percent(wins.value) })}</span>
      </dd>
    </div>
  );
  const { range } = report;
  return (
    <dl class="verdict">
      {told("verdict", report.verdict, ours(report)[1])}
      {range && told("careless", range.careless.verdict, range.careless.party)}
      {range && told("ruthless", range.ruthless.verdict, range.ruthless.party)}
    </dl>
  );
}
