import { useLayoutEffect, useRef } from "preact/hooks";

const DENSITIES = ["grand", "roomy", "snug", "tight", "crowded"];
/** The least width for each: below it the cells would leave a card no room for words. */
const WIDTHS = [1150, 440, 380, 0];

/**
 * Gives an element the roomiest `data-density` at which it need not scroll.
 * It loosens again only when `epoch`, its width or the window changes, so that cards do not jump with every condition.
 */
export function useDensity(epoch: string) {
  const element = useRef<HTMLDivElement>(null);
  const level = useRef(0);

  function fit(afresh: boolean) {
    const box = element.current;
    if (!box) return;
    if (afresh) level.current = WIDTHS.findIndex((width) => box.clientWidth >= width);
    box.dataset.density = DENSITIES[level.current];
    while (box.scrollHeight > box.clientHeight && level.current < DENSITIES.length - 1) {
      level.current += 1;
      box.dataset.density = DENSITIES[level.current];
    }
  }

  useLayoutEffect(() => {
    const refit = () => fit(true);
    refit();
    // The board takes its share of the width as it comes and goes.
    let width = element.current?.offsetWidth;
    const watcher = new ResizeObserver(() => {
      if (width !== element.current?.offsetWidth) refit();
      width = element.current?.offsetWidth;
    });
    if (element.current) watcher.observe(element.current);
    addEventListener("resize", refit);
    return () => {
      watcher.disconnect();
      removeEventListener("resize", refit);
    };
  }, [epoch]);
  useLayoutEffect(() => fit(false));
  return element;
}
