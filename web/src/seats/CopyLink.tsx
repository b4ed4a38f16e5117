import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { Button } from "../ui/Button";
import { t } from "./words";

/** A link to pass on. `children` are more buttons. */
export function CopyLink({ url, children }: { url: string; children?: ComponentChildren }) {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<string>();

  function copy() {
    field.current?.select();
    // `navigator.clipboard` needs https, which a home network lacks.
    if (document.execCommand("copy")) setCopied(url);
  }

  return (
    <>
      <input
        ref={field}
        type="text"
        readOnly
        aria-label={t("link")}
        value={url}
        onFocus={(event) => event.currentTarget.select()}
      />
      <div class="row">
        <Button icon={copied === url ? "check" : "copy"} onClick={copy}>
          {t(copied === url ? "copied" : "copy")}
        </Button>
        {children}
      </div>
    </>
  );
}
