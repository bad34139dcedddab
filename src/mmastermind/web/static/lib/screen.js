/** Drawing the page, and what goes with it: focus, scrolling and the screen reader's voice. */

import { find, patch } from "./dom.js";

/** @type {() => Child[]} */
let describe = () => [];
/** @type {HTMLElement | null} */
let followed = null;
/** Whether focus was lost with an element that went away, and waits for the next thing to do. */
let adrift = false;

/** @param {() => Child[]} view */
export function mount(view) {
  describe = view;
  addEventListener("resize", () => follow(true));
  addEventListener("pointerdown", () => {
    adrift = false;
  });
}

export function redraw() {
  const focused = document.activeElement;
  patch(/** @type {HTMLElement} */ (find("#app")), describe());
  adrift = document.activeElement === document.body && (adrift || !focused?.isConnected);
  if (adrift) focusNext();
  follow(false);
  document.title = [find("h1")?.textContent, "Mastermind"].filter(Boolean).join(" · ");
}

/** Focus goes to the hole under the cursor, or else to the main button. */
export const focusNext = () => find("[data-next]")?.focus({ preventScroll: true });

/** Keeps the row in play in sight, with as many earlier rows as there is room for.
 * @param {boolean} always */
function follow(always) {
  const row = find("[data-follow]");
  const rows = row?.parentElement;
  if (row && rows && (always || row !== followed)) {
    rows.scrollTop += row.getBoundingClientRect().top - rows.getBoundingClientRect().top - 8;
  }
  followed = row;
}

/** @param {string} words */
export function announce(words) {
  const voice = /** @type {HTMLElement} */ (find("#voice"));
  voice.append(Object.assign(document.createElement("p"), { textContent: words }));
  if (voice.children.length > 20) voice.firstChild?.remove();
}

/** What was said of a secret must not stay for the other player to read. */
export const hush = () => find("#voice")?.replaceChildren();

/** @param {string} selector */
export function bringIntoView(selector) {
  find(selector)?.focus({ preventScroll: true });
  find(selector)?.scrollIntoView({ block: "start" });
}
