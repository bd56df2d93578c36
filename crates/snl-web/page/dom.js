// Making and finding elements. Strings always become text, never markup.

/** @typedef {Record<string, string | number | boolean | null | undefined>} Attributes */
/** @typedef {Node | string | false | null | undefined} Child */

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes `true` sets an empty one; `false` and nothing leave it out.
 * @param {Child[]} children
 */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value === null || value === undefined) continue;
    element.setAttribute(name, value === true ? "" : String(value));
  }
  for (const child of children) if (child) element.append(child);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {...Child} children
 */
export function html(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {...Child} children
 */
export function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * A drawing that the server made.
 * @param {string} markup
 */
export function drawing(markup) {
  const root = new DOMParser().parseFromString(markup, "image/svg+xml").documentElement;
  return fill(document.adoptNode(root), { "aria-hidden": "true" }, []);
}

/**
 * The element that the page must have.
 * @template {HTMLElement} [E=HTMLElement]
 * @param {string} id
 * @param {new () => E} [kind]
 * @returns {E}
 */
export function byId(id, kind) {
  const element = document.getElementById(id);
  if (!(element instanceof (kind ?? HTMLElement))) throw new Error(`the page lacks #${id}`);
  return /** @type {E} */ (element);
}

/**
 * Sets text only if it differs, so that a screen reader does not say it again.
 * @param {string} id
 * @param {string} text
 */
export function setText(id, text) {
  const element = byId(id);
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Replaces the children of `parent`. Focus goes on to the control with the same id.
 * @param {Element} parent
 * @param {Element[]} children
 */
export function refill(parent, children) {
  const focused = parent.contains(document.activeElement) && document.activeElement?.id;
  parent.replaceChildren(...children);
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}

/**
 * Shows one of the page's screens, and moves focus to it if another was showing.
 * @param {"start" | "lobby" | "game" | "missing"} id
 */
export function showScreen(id) {
  const before = document.body.dataset.screen;
  if (before === id) return;
  document.body.dataset.screen = id;
  for (const screen of document.querySelectorAll("main > section")) {
    screen.toggleAttribute("hidden", screen.id !== id);
  }
  if (before) byId(id).querySelector("h1")?.focus();
}

/** Whether to skip animations: the reader asked for that, or nobody is looking. */
export function isStill() {
  return document.hidden || matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** @param {number} milliseconds */
export function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/**
 * Plays an animation, unless the page is still. It ends on a timer, since a hidden page's
 * animations never finish.
 * @param {Element} element
 * @param {Keyframe[]} frames
 * @param {number} duration
 * @param {string} easing
 */
export async function animate(element, frames, duration, easing = "linear") {
  if (isStill()) return;
  element.animate(frames, { duration, easing });
  await pause(duration);
}
