import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { Checkbox } from "../../ui/fields";
import { Control, Menu, t } from "./controls";
import {
  blankShape,
  blankValue,
  type Data,
  type Editing,
  type Field,
  type Grammar,
  isBlock,
  isEmpty,
  type Kind,
} from "./grammar";

export interface Picked {
  /** The fields that it may show; all if none. The others are kept as they are. */
  only?: readonly string[];
  except?: readonly string[];
  /** Shown even while they are empty, in place of the shape's usual ones. */
  usual?: readonly string[];
}

interface SentenceProps extends Editing<Data>, Picked {
  grammar: Grammar;
  shape: string;
  label: string;
  lead?: string;
  tools?: ComponentChildren;
  class?: string;
}

/** A node or a part: its short fields in a line, a menu of those it lacks, and under them whatever it holds. */
export function Sentence(props: SentenceProps) {
  const { grammar, label, lead, tools, only, except, usual, value, onChange } = props;
  const [opened, setOpened] = useState<string[]>([]);
  const fields = (grammar.shapes[props.shape]?.fields ?? []).filter(
    ({ key }) => (only?.includes(key) ?? true) && !except?.includes(key),
  );
  // A part that comes with something to say needs no empty fields to start it off.
  const [prompts] = useState("node" in value || Object.keys(value).length === 0);
  const stays = (field: Field) => field.required || (usual ? usual.includes(field.key) : field.usual && prompts);
  const shown = fields.filter((field) => stays(field) || opened.includes(field.key) || !isEmpty(value[field.key]));
  const rest = fields.filter((field) => !shown.includes(field));

  function set(field: Field, given: unknown, open = true) {
    const { [field.key]: _, ...others } = value;
    setOpened([...opened.filter((key) => key !== field.key), ...(open ? [field.key] : [])]);
    onChange((isEmpty(given) || given === false) && !field.required ? others : { ...value, [field.key]: given });
  }
  function open(key: string) {
    const field = fields.find((each) => each.key === key);
    if (!field) return;
    const { form, item } = field.value;
    const first = item?.form === "part" ? [blankValue(grammar, item)] : undefined;
    set(field, form === "part" || form === "flag" ? blankValue(grammar, field.value) : first);
  }
  const editing = (field: Field) => ({ value: value[field.key], onChange: (given: unknown) => set(field, given) });
  const closer = (field: Field) =>
    !stays(field) && (
      <Button
        kind="quiet"
        class="node-close"
        icon="close"
        label={t("remove", { what: field.label })}
        onClick={() => set(field, undefined, false)}
      />
    );
  const inline = (field: Field) =>
    field.value.form === "flag" ? (
      <Checkbox key={field.key} {...editing(field)} value={Boolean(value[field.key])}>
        {field.label}
      </Checkbox>
    ) : (
      <span key={field.key} class={classes("node-field", field.value.form)}>
        {!field.silent && <span class="node-label">{field.label}</span>}
        <Control
          {...editing(field)}
          grammar={grammar}
          kind={field.value}
          label={field.label}
          usual={field.default}
          required={field.required}
        />
        {closer(field)}
      </span>
    );
  const block = (field: Field) =>
    field.value.item ? (
      <List
        key={field.key}
        grammar={grammar}
        item={field.value.item}
        silent={field.silent}
        label={field.label}
        value={(value[field.key] ?? []) as Data[]}
        onChange={(list) => set(field, list, false)}
      />
    ) : (
      <Sentence
        key={field.key}
        {...editing(field)}
        value={(value[field.key] ?? {}) as Data}
        grammar={grammar}
        shape={field.value.of ?? ""}
        label={field.label}
        lead={field.silent ? "" : field.label}
        class="node-part"
        tools={closer(field)}
      />
    );

  const blocks = shown.filter((field) => isBlock(field.value));
  return (
    <fieldset class={classes("node", props.class)} aria-label={label}>
      <div class="node-head">
        <div class="node-line">
          {lead && <span class="node-lead">{lead}</span>}
          {shown.filter((field) => !isBlock(field.value)).map(inline)}
          {rest.length > 0 && (
            <Menu label={t("more", { what: label })} none={t("detail")} choices={rest} onChoose={open} />
          )}
        </div>
        {tools}
      </div>
      {/* Its terms come before what follows from them. */}
      {blocks.filter((field) => !field.value.item).map(block)}
      {blocks.filter((field) => field.value.item).map(block)}
    </fieldset>
  );
}

interface ListProps extends Editing<Data[]> {
  grammar: Grammar;
  item: Kind;
  label: string;
  silent?: boolean;
}

/** Nodes, or parts of one shape. */
function List({ grammar, item, label, silent, value, onChange }: ListProps) {
  // A sentence remembers which of its empty fields are open, so all start afresh when their places change.
  const [shuffles, setShuffles] = useState(0);
  const of = item.of ?? "";
  const shapes = item.form === "node" ? (grammar.nodes[of] ?? []) : [of];
  const add = (shape: string) => onChange([...value, blankShape(grammar, shape)]);
  function shuffle(index: number, ...put: Data[]) {
    setShuffles(shuffles + 1);
    onChange([...value.slice(0, index), ...put, ...value.slice(index + 1 + Math.sign(put.length))]);
  }
  return (
    <fieldset class="node-list" aria-label={label}>
      {!silent && <span class="node-lead">{label}</span>}
      <div class="node-items">
        {value.map((node, index) => {
          const name = shapes.find((each) => (grammar.shapes[each]?.tag ?? undefined) === node.node) ?? "";
          const [shape, before] = [grammar.shapes[name], value[index - 1]];
          const what = shape?.label || `${label} ${index + 1}`;
          return (
            <Sentence
              key={`${shuffles}/${index}`}
              grammar={grammar}
              shape={name}
              label={what}
              lead={shape?.lead}
              class="node-item"
              value={node}
              onChange={(changed) => onChange(value.map((old, at) => (at === index ? changed : old)))}
              tools={
                <>
                  {before && (
                    <Button
                      kind="quiet"
                      class="node-up"
                      icon="arrow"
                      label={t("up", { what })}
                      onClick={() => shuffle(index - 1, node, before)}
                    />
                  )}
                  <Button kind="quiet" icon="trash" label={t("remove", { what })} onClick={() => shuffle(index)} />
                </>
              }
            />
          );
        })}
        {item.form === "node" ? (
          <Menu
            label={t("another", { what: label })}
            none={t(of === "rule" ? "rule" : "do")}
            choices={shapes.map((key) => ({ key, label: grammar.shapes[key]?.label ?? key }))}
            onChoose={add}
          />
        ) : (
          <Button kind="quiet" icon="plus" label={t("another", { what: label })} onClick={() => add(of)} />
        )}
      </div>
    </fieldset>
  );
}
