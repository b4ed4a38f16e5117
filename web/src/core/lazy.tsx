import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { common } from "../words/common";
import { toast } from "./toasts";

/** A component whose code is fetched when it is first shown, so that a phone never loads the GM's screen. */
export function lazy<P extends object>(load: () => Promise<ComponentType<P>>): ComponentType<P> {
  const loaded = signal<ComponentType<P> | null>(null);
  let asked = false;
  return (props: P) => {
    if (!asked) {
      asked = true;
      load().then(
        (component) => {
          loaded.value = component;
        },
        () => {
          asked = false;
          toast(common("reload"));
        },
      );
    }
    const Loaded = loaded.value;
    return Loaded ? <Loaded {...props} /> : <span hidden aria-busy />;
  };
}
