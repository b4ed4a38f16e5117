import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { dictionary } from "../../core/language";
import { Button } from "../../ui/Button";

const t = dictionary({
  remove: ["Remove {name}", "Убрать: {name}"],
  up: ["Move {name} up", "Поднять выше: {name}"],
});

interface Props {
  id: string;
  name: string;
  /** What the engine makes of it, once the server has said. */
  head?: ComponentChildren;
  open: boolean;
  onOpen: (open: boolean) => void;
  onUp?: () => void;
  onRemove: () => void;
  children: ComponentChildren;
}

/** An action or a trait: a line that opens into its form. */
export function Entry({ id, name, head, open, onOpen, onUp, onRemove, children }: Props) {
  const ref = useRef<HTMLLIElement>(null);
  useLayoutEffect(() => {
    if (open) ref.current?.scrollIntoView({ block: "nearest" });
  }, [open]);
  return (
    <li ref={ref} data-entry={id}>
      <div class="editor-entry-head">
        <button type="button" aria-expanded={open} onClick={() => onOpen(!open)}>
          {head || <b class="stat-name">{name}</b>}
        </button>
        {onUp && <Button kind="quiet" class="editor-up" icon="arrow" label={t("up", { name })} onClick={onUp} />}
        <Button kind="quiet" icon="trash" label={t("remove", { name })} onClick={onRemove} />
      </div>
      {open && <div class="editor-entry">{children}</div>}
    </li>
  );
}
