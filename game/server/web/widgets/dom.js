/** @file Building elements, and updating them in place. A string always goes in as text, never as markup. */

/** @typedef {Node | string | null | undefined | false} Child */

/**
 * Makes an element from "tag.class.class". A key that starts with "on" sets a handler, and one with "--" a CSS
 * variable. Any other sets an attribute, unless its value is null or undefined.
 * @param {string} selector
 * @param {Record<string, unknown>} [attributes]
 * @param {...(Child | Child[])} children
 */
export function el(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag || "div");
  for (const [key, value] of Object.entries(attributes)) {
    if (value === null || value === undefined) continue;
    if (key.startsWith("on")) Reflect.set(element, key, value);
    else if (key.startsWith("--")) element.style.setProperty(key, String(value));
    else element.setAttribute(key, String(value));
  }
  element.classList.add(...classes.filter(Boolean));
  element.append(...present(children));
  return element;
}

/** @param {(Child | Child[])[]} children */
function present(children) {
  return children.flat().flatMap((child) => (child ? [typeof child === "string" ? new Text(child) : child] : []));
}

/**
 * Gives an element new children, keeping the old nodes wherever they match. So the focus, a screen reader's place
 * and a press in progress all outlast a redraw.
 * @param {Element} parent
 * @param {...(Child | Child[])} children
 */
export function redraw(parent, ...children) {
  const wanted = present(children);
  wanted.forEach((node, index) => {
    const old = [...parent.childNodes].slice(index).find((each) => identity(each) === identity(node));
    if (!old) {
      parent.insertBefore(node, parent.childNodes[index] ?? null);
      return;
    }
    while (parent.childNodes[index] !== old) parent.childNodes[index].remove();
    update(old, node);
  });
  while (parent.childNodes.length > wanted.length) parent.lastChild?.remove();
}

/** @param {Node} node */
function identity(node) {
  return node instanceof HTMLElement ? `${node.tagName}.${node.classList[0]}#${node.dataset.id}` : node.nodeName;
}

/**
 * @param {ChildNode} old
 * @param {Node} node
 */
function update(old, node) {
  if (!(old instanceof HTMLElement && node instanceof HTMLElement)) {
    if (!old.isEqualNode(node)) old.replaceWith(node);
    return;
  }
  for (const name of old.getAttributeNames()) if (!node.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of node.attributes) {
    if (old.getAttribute(name) === value) continue;
    // The Content-Security-Policy refuses a style attribute, but not the style object.
    if (name === "style") old.style.cssText = node.style.cssText;
    else old.setAttribute(name, value);
  }
  old.onclick = node.onclick;
  redraw(old, [...node.childNodes]);
}

/**
 * Runs once the next frame has been drawn, for work that would delay the answer to a touch.
 * @param {() => void} work
 */
export function afterNextFrame(work) {
  requestAnimationFrame(() => setTimeout(work));
}

/** @param {string} id one of index.html's */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * Moves the focus to the control that a container marks as its default, or else to the container.
 * @param {HTMLElement} container
 */
export function focusDefault(container) {
  const target = container.querySelector("[data-default]");
  (target instanceof HTMLElement ? target : container).focus({ preventScroll: true });
}
