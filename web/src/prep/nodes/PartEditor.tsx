import { currentGrammar, type Data, type Editing, KnownIds } from "./grammar";
import { type Picked, Sentence } from "./Sentence";

interface Props extends Picked {
  shape: string;
  label: string;
  /** What its nodes may mention: the ids of the sheet's actions and powers. */
  ids?: readonly string[];
}

/** Any struct that holds nodes, by its name in the API: "Feature", "Action", "Effect", "When". */
export function PartEditor<T extends object>(props: Props & Editing<T>) {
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
