/** From a click to the next touch. A double tap takes about 150 ms, and nobody reads a new button in less than this. */
const DOUBLE_MS = 350;
/** How far a finger strays between the two. */
const STRAY_PX = 24;

const CONTROLS = "button, a, summary, label:has([type=checkbox], [type=radio])";

/**
 * The second half of a double tap would land on whatever the first has brought under the finger, so for a moment that
 * spot is dead. `base.css` covers it, so that nothing there looks pressed. A control with `data-repeats` is exempt.
 */
export function ignoreDoubleTaps(): void {
  const root = document.documentElement;
  let spot: { x: number; y: number } | null = null;
  let timer: number | undefined;
  let ignoring = false;

  function cover({ clientX: x, clientY: y }: MouseEvent) {
    spot = { x, y };
    root.style.setProperty("--tapped", `${y - STRAY_PX}px auto auto ${x - STRAY_PX}px`);
    root.style.setProperty("--tapped-size", `${2 * STRAY_PX}px`);
    root.classList.add("tapped");
    clearTimeout(timer);
    timer = setTimeout(() => {
      spot = null;
      root.classList.remove("tapped");
    }, DOUBLE_MS);
  }

  function begin({ clientX: x, clientY: y }: PointerEvent) {
    ignoring = spot !== null && Math.max(Math.abs(x - spot.x), Math.abs(y - spot.y)) <= STRAY_PX;
  }

  function hear(event: MouseEvent) {
    const { target, type, detail } = event;
    // A click that counts no presses comes from a key.
    if (detail === 0 || !(target instanceof Element)) return;
    if (ignoring) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else if (type === "mousedown") {
      // A press outside a dialog closes it.
      if (target.matches("dialog")) cover(event);
    } else if (target.closest(CONTROLS) && !target.closest("[data-repeats]")) {
      cover(event);
    }
  }

  addEventListener("pointerdown", begin, true);
  addEventListener("mousedown", hear, true);
  addEventListener("click", hear, true);
}
