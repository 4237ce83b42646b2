import type { Attachment } from "svelte/attachments";

/** Makes a grid of buttons one tab stop, within which the arrow keys move. */
export const roving: Attachment<HTMLElement> = (grid) => {
  const buttons = () => [...grid.querySelectorAll("button")];

  function setTabStop() {
    const stop = buttons().find((button) => button === document.activeElement) ?? buttons()[0];
    for (const button of buttons()) button.tabIndex = button === stop ? 0 : -1;
  }

  function onkeydown(event: KeyboardEvent) {
    const all = buttons();
    const at = all.findIndex((button) => button === event.target);
    const { x, y } = all[at]?.getBoundingClientRect() ?? { x: 0, y: 0 };
    const isInColumn = (button: Element) => Math.abs(button.getBoundingClientRect().x - x) < 4;
    const below = all.slice(at + 1).filter((button) => button.getBoundingClientRect().y > y);
    const above = all
      .slice(0, at)
      .filter((button) => button.getBoundingClientRect().y < y)
      .reverse();
    const next = {
      ArrowLeft: all[at - 1],
      ArrowRight: all[at + 1],
      ArrowUp: above.find(isInColumn) ?? above[0],
      ArrowDown: below.find(isInColumn) ?? below[0],
    }[event.key];
    if (next) event.preventDefault();
    next?.focus();
  }

  const observer = new MutationObserver(setTabStop);
  observer.observe(grid, { childList: true, subtree: true });
  grid.addEventListener("keydown", onkeydown);
  grid.addEventListener("focusin", setTabStop);
  setTabStop();
  return () => observer.disconnect();
};
