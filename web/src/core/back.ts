/**
 * The browser's Back closes a dialog: each one that is open has an entry in the history.
 * An entry outlasts a dialog that is closed otherwise, as taking it off would race with a link; Back skips it.
 */
const closers: (() => void)[] = [];

function here() {
  return { address: location.href, depth: Number(history.state?.dialogs ?? 0) };
}

let last = here();

addEventListener("popstate", () => {
  const left = last;
  last = here();
  if (last.address !== left.address || last.depth >= left.depth) return;
  if (closers.length > last.depth) closers.at(-1)?.();
  else history.back();
});

/** Back calls `close`, until the returned function is called. */
export function onBack(close: () => void): () => void {
  closers.push(close);
  while (here().depth < closers.length) history.pushState({ dialogs: here().depth + 1 }, "");
  last = here();
  return () => closers.splice(closers.indexOf(close), 1);
}
