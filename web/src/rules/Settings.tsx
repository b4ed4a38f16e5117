import { useState } from "preact/hooks";
import { ApiError } from "../api/client";
import { patchBetween } from "../api/patch";
import { useTable } from "../api/table";
import type { Api, Command, View } from "../api/types";
import { toast } from "../core/toasts";
import { RuleDialog } from "../table/RuleDialog";
import { Button } from "../ui/Button";
import { HouseRules } from "./HouseRules";
import { LossDialog } from "./LossDialog";
import { Numbers } from "./Numbers";
import { Option, PresetChoice } from "./PresetChoice";
import { t } from "./words";

const KINDS = ["part", "switch", "ruling"] as const;

export function Settings({ view, book }: { view: View; book: Api["RuleBook"] }) {
  const table = useTable();
  const [asked, setAsked] = useState<{ clause: string; anchor: Element } | null>(null);
  const [loss, setLoss] = useState<{ rules: Command["rules"]; lines: string[] } | null>(null);
  const [, redraw] = useState(0);
  const gm = view.role === "gm";
  const values: Record<string, unknown> = view.rules;
  const amended = book.settings.some(({ changed, kind }) => changed && kind !== "ruling");

  async function change(rules: Command["rules"], careful = true) {
    const before = view.rules;
    try {
      const { revision } = await table.submit({ rules, merge: true, careful });
      // A preset sets several keys. Any other difference is the work of a change that was still on its way.
      const after = typeof rules === "string" ? table.view.peek()?.rules : { ...before, ...rules };
      const back = patchBetween(after ?? before, before);
      toast(t("wereChanged"), "info", { label: t("undo"), run: () => takeBack(revision, back) });
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (error.code === "would_lose") setLoss({ rules, lines: error.message.split("\n") });
      // The server words the one invalid mix for someone who is writing a file.
      else
        toast(
          error.status === 422 && !book.numbers.some(({ key }) => key in Object(rules))
            ? t("noSuchMix")
            : error.message,
        );
      // The radio buttons go back to what is in force.
      redraw((count) => count + 1);
    }
  }

  /** If somebody has rolled meanwhile, an undo would take that back instead. Then the rules are only changed back. */
  async function takeBack(revision: number, back: Command["rules"]) {
    try {
      await table.submit({ undo: {}, revision });
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (error.code === "late") await change(back);
      else toast(error.message);
    }
  }

  return (
    <div class="settings">
      {gm ? (
        <section>
          <h2>{t("preset")}</h2>
          <PresetChoice
            presets={book.presets}
            value={amended ? null : book.preset}
            onChange={(preset) => change(preset)}
          />
        </section>
      ) : (
        <p class="muted">{t("onlyGm")}</p>
      )}
      {view.role === "gm" && <HouseRules view={view} />}
      {KINDS.map((kind) => {
        const settings = book.settings.filter((setting) => setting.kind === kind && setting.active);
        return (
          settings.length > 0 && (
            <section key={kind}>
              <h2>{t(`kind_${kind}`)}</h2>
              {kind === "ruling" && <p class="muted">{t("rulingsHint")}</p>}
              <div class="panel">
                {settings.map(({ key, name, choices, clause, changed }) => (
                  <fieldset key={key} class="setting" aria-label={name}>
                    <div class="setting-name">
                      <h3>{name}</h3>
                      {changed && <span class="chip warn">{t("changed")}</span>}
                      <Button
                        kind="quiet"
                        icon="help"
                        label={t("theRule", { name })}
                        onClick={(event) => setAsked({ clause, anchor: event.currentTarget })}
                      />
                    </div>
                    {gm ? (
                      <div class="options">
                        {choices.map(({ value, text }) => (
                          <Option
                            key={String(value)}
                            group={key}
                            chosen={value === values[key]}
                            onChoose={() => change({ [key]: value })}
                          >
                            {text}
                          </Option>
                        ))}
                      </div>
                    ) : (
                      <p>{choices.find(({ value }) => value === values[key])?.text}</p>
                    )}
                  </fieldset>
                ))}
              </div>
            </section>
          )
        );
      })}
      <Numbers numbers={book.numbers} values={values} gm={gm} onChange={change} onAsk={setAsked} />
      {loss && (
        <LossDialog lines={loss.lines} onAgree={() => change(loss.rules, false)} onClose={() => setLoss(null)} />
      )}
      {asked && <RuleDialog {...asked} onClose={() => setAsked(null)} />}
    </div>
  );
}
