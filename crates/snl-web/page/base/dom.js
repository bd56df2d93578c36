// Describing elements, and bringing the page into line with a description. Strings always become
// text, never markup.

/** @typedef {Record<string, unknown>} Attributes */
/** @typedef {{tag: string, attributes: Attributes, children: Child[]}} Tag */
/** @typedef {Tag | Node | string | number | false | null | undefined | Children} Child */
/** @typedef {Child[]} Children */

/** @type {WeakMap<Node, Tag>} What each element was last made to look like. */
const described = new WeakMap();

/**
 * Describes an HTML or SVG element.
 * @param {string} tag
 * @param {Attributes} attributes `true` sets an empty one, except in `aria-`; `false` and nothing
 *   leave it out. `on…` is a handler, `.name` a property, and `style` an object. An element is
 *   reused only for the same `key`.
 * @param {Children} children
 * @returns {Tag}
 */
export function h(tag, attributes = {}, ...children) {
  return { tag, attributes, children };
}

/**
 * Makes the children of `parent` as described. Those that stay keep their focus and animations.
 * @param {Element} parent
 * @param {Child} children
 */
export function patch(parent, children) {
  /** @type {Map<string, Node[]>} */
  const spare = new Map();
  for (const node of parent.childNodes) {
    const kind = node instanceof Text ? "" : identity(described.get(node));
    if (!spare.get(kind)?.push(node)) spare.set(kind, [node]);
  }
  const wanted = flatten(children).map((child) => {
    if (child instanceof Node) return child;
    if (typeof child === "object") {
      const reused = /** @type {HTMLElement | undefined} */ (spare.get(identity(child))?.shift());
      return fill(reused ?? create(child.tag, parent), child);
    }
    const text = spare.get("")?.shift() ?? new Text();
    if (text.nodeValue !== child) text.nodeValue = child;
    return text;
  });
  const kept = new Set(wanted);
  for (const node of [...parent.childNodes]) if (!kept.has(node)) node.remove();
  let next = parent.firstChild;
  for (const node of wanted) {
    if (node === next) next = node.nextSibling;
    else parent.insertBefore(node, next);
  }
}

/**
 * @param {Child} child
 * @returns {(Tag | Node | string)[]}
 */
function flatten(child) {
  if (Array.isArray(child)) return child.flatMap(flatten);
  if (typeof child === "number") return [String(child)];
  return child ? [child] : [];
}

/** @param {Tag | undefined} tag */
function identity(tag) {
  return `${tag?.tag} ${tag?.attributes.key}`;
}

/**
 * @param {string} tag
 * @param {Element} parent
 */
function create(tag, parent) {
  const drawn =
    tag === "svg" || (parent instanceof SVGElement && parent.tagName !== "foreignObject");
  return drawn
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag);
}

/**
 * @param {HTMLElement | SVGElement} element
 * @param {Tag} tag
 */
function fill(element, tag) {
  if (described.get(element) === tag) return element;
  const [before, now] = [described.get(element)?.attributes ?? {}, tag.attributes];
  described.set(element, tag);
  // A component draws its own children.
  if (!tag.tag.includes("-")) patch(element, tag.children);
  for (const name in { ...before, ...now }) {
    if (name !== "key") set(element, name, now[name], before[name]);
  }
  if ("update" in element && typeof element.update === "function") element.update();
  return element;
}

/**
 * @param {HTMLElement | SVGElement} element
 * @param {string} name
 * @param {unknown} value
 * @param {unknown} before
 */
function set(element, name, value, before) {
  if (name === "value" || name === "checked") {
    // What is being typed stays, until the state itself changes.
    const typing = value === before && name === "value" && element.matches(":focus:not(select)");
    const same = String(Reflect.get(element, name)) === String(value);
    if (!typing && !same) Reflect.set(element, name, value ?? "");
  } else if (value === before) {
    return;
  } else if (name.startsWith("on") || name.startsWith(".")) {
    Reflect.set(element, name.replace(".", ""), value);
  } else if (name === "style") {
    // The content policy forbids the attribute.
    for (const key in { ...Object(before), ...Object(value) }) {
      element.style.setProperty(key, Object(value)[key] ?? "");
    }
  } else if (name.startsWith("aria-") ? value === undefined : (value ?? false) === false) {
    element.removeAttribute(name);
  } else {
    element.setAttribute(name, value === true && !name.startsWith("aria-") ? "" : String(value));
  }
}

/**
 * A picture that the back end drew. Parsing is slow, so keep the result between renders.
 * @param {string} markup
 */
export function drawing(markup) {
  const root = new DOMParser().parseFromString(markup, "image/svg+xml").documentElement;
  root.setAttribute("aria-hidden", "true");
  return document.adoptNode(root);
}

export const CROSS = "M7 7l10 10M17 7 7 17";

/**
 * A line drawing in a box of 24 by 24.
 * @param {string} d
 */
export function icon(d) {
  return h("svg", { class: "glyph", viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d }));
}

/**
 * Has the browser save a file.
 * @param {string} name
 * @param {Blob} blob
 */
export function download(name, blob) {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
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
 */
export async function animate(element, frames, duration, easing = "linear") {
  if (isStill()) return;
  element.animate(frames, { duration, easing });
  await pause(duration);
}
