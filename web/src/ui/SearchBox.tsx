import type { Ref } from "preact";
import { Icon } from "./Icon";

interface Props {
  label: string;
  value: string;
  onChange: (text: string) => void;
  /** Takes the first that is found. */
  onEnter: () => void;
  input?: Ref<HTMLInputElement>;
}

/** Narrows a list that is on the page already. */
export function SearchBox({ label, value, onChange, onEnter, input }: Props) {
  return (
    <div class="search-box">
      <Icon name="search" />
      <input
        ref={input}
        type="text"
        inputMode="search"
        autocomplete="off"
        spellcheck={false}
        maxLength={200}
        aria-label={label}
        placeholder={label}
        value={value}
        onInput={(event) => onChange(event.currentTarget.value)}
        onKeyDown={(event) => {
          if (event.key !== "Enter" || event.isComposing) return;
          event.preventDefault();
          if (value.trim()) onEnter();
        }}
      />
    </div>
  );
}
