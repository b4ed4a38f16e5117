import { currentGrammar, type Data, type Editing, KnownIds } from "./grammar";
import { List, type Picked, Sentence } from "./Sentence";

interface Common {
  label: string;
  /** What its nodes may mention: the ids of the sheet's actions and powers. */
  ids?: readonly string[];
}

/** A list of nodes: an action's `do` or `otherwise` ("do"), or a feature's or an effect's `rules` ("rule"). */
export function NodesEditor<T extends object>(props: Common & Editing<T[]> & { of: "do" | "rule" }) {
  const grammar = currentGrammar();
  return (
    <div class="nodes" aria-busy={!grammar}>
      <KnownIds.Provider value={props.ids ?? []}>
        {grammar && (
          <List
            grammar={grammar}
            item={{ form: "node", of: props.of }}
            label={props.label}
            value={props.value as Data[]}
            onChange={(nodes) => props.onChange(nodes as T[])}
          />
        )}
      </KnownIds.Provider>
    </div>
  );
}

/** Any struct that holds nodes, by its name in the API: "Feature", "Action", "Effect", "When". */
export function PartEditor<T extends object>(props: Common & Editing<T> & Picked & { shape: string }) {
  const grammar = currentGrammar();
  return (
    <div class="nodes" aria-busy={!grammar}>
      <KnownIds.Provider value={props.ids ?? []}>
        {grammar && (
          <Sentence
            {...props}
            grammar={grammar}
            value={props.value as Data}
            onChange={(part) => props.onChange(part as T)}
          />
        )}
      </KnownIds.Provider>
    </div>
  );
}
