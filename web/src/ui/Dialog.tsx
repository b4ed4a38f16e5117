import { type ComponentChildren, createContext } from "preact";
import { useContext, useId, useLayoutEffect, useRef } from "preact/hooks";
import { onBack } from "../core/back";
import { isTyping, keepFocus } from "../core/keys";
import { common } from "../words/common";
import { Button } from "./Button";
import { classes } from "./classes";
import { openDialogs, Toasts } from "./Toasts";

interface Props {
  title: string;
  onClose: () => void;
  size?: "small" | "medium" | "large";
  /** With one, it opens beside this element and leaves the page undimmed. */
  anchor?: Element | null;
  /** With one, the content is a form: Enter and a `type="submit"` button call it. */
  onSubmit?: () => void;
  /** Buttons beside the title. */
  tools?: ComponentChildren;
  footer?: ComponentChildren;
  class?: string;
  children: ComponentChildren;
}

const MARGIN = 8;

/** What no dialog may hide. The rest of the page is inert, so the topmost one shows it. */
export const AboveDialogs = createContext<ComponentChildren>(null);

/** Open for as long as it is rendered. Escape, Back and a click outside close it. On a phone it is a bottom sheet. */
export function Dialog(props: Props) {
  const { title, onClose, size = "medium", anchor, onSubmit, tools, footer, children, class: extra } = props;
  const ref = useRef<HTMLDialogElement>(null);
  const id = useId();
  const above = useContext(AboveDialogs);
  const close = useRef(onClose);
  close.current = onClose;
  useLayoutEffect(() => onBack(() => close.current()), []);

  useLayoutEffect(() => {
    const dialog = ref.current;
    if (!dialog) return;
    dialog.showModal();
    (dialog.querySelector<HTMLElement>("[data-autofocus]") ?? dialog).focus();
    openDialogs.value = [...openDialogs.value, id];
    return () => {
      openDialogs.value = openDialogs.value.filter((other) => other !== id);
      dialog.close();
    };
  }, [id]);

  useLayoutEffect(() => {
    const dialog = ref.current;
    if (!dialog || !anchor) return;
    const box = anchor.getBoundingClientRect();
    const watcher = new ResizeObserver(() => place(dialog, box));
    place(dialog, box);
    watcher.observe(dialog);
    return () => watcher.disconnect();
  }, [anchor]);

  const content = (
    <>
      <div class="dialog-body">{children}</div>
      {footer && <div class="dialog-footer">{footer}</div>}
    </>
  );
  return (
    <dialog
      ref={ref}
      class={classes("dialog", size, anchor && "anchored", extra)}
      aria-labelledby={id}
      tabIndex={-1}
      onCancel={(event) => {
        // A file chooser that is dismissed sends a `cancel` of its own up to here.
        if (event.target !== ref.current) return;
        event.preventDefault();
        onClose();
      }}
      onMouseDown={(event) => {
        if (event.target === ref.current) onClose();
        // A field must lose the focus, as that is when it reports a change.
        else if (!isTyping(document.activeElement)) keepFocus(event);
      }}
    >
      <div class="dialog-head">
        <h2 id={id} class="grow">
          {title}
        </h2>
        {tools}
        <Button kind="quiet" icon="close" label={common("close")} onClick={onClose} />
      </div>
      {onSubmit ? (
        <form
          onSubmit={(event) => {
            event.preventDefault();
            onSubmit();
          }}
        >
          {content}
        </form>
      ) : (
        content
      )}
      {openDialogs.value.at(-1) === id && above}
      <Toasts within={id} />
    </dialog>
  );
}

function place(dialog: HTMLElement, anchor: DOMRect): void {
  const { offsetWidth: width, offsetHeight: height } = dialog;
  const below = anchor.bottom + MARGIN / 2;
  const above = anchor.top - MARGIN / 2 - height;
  const top = below + height + MARGIN > innerHeight && above > MARGIN ? above : below;
  const within = (wanted: number, most: number) => `${Math.max(MARGIN, Math.min(wanted, most - MARGIN))}px`;
  dialog.style.setProperty("--left", within(anchor.left, innerWidth - width));
  dialog.style.setProperty("--top", within(top, innerHeight - height));
}
