// Small helpers over the document.

/**
 * @template {HTMLElement} [T=HTMLElement]
 * @param {string} id
 * @param {new () => T} [type]
 * @returns {T}
 */
export function element(id, type) {
  const found = document.getElementById(id);
  if (!(found instanceof (type ?? HTMLElement))) throw new Error(`the page has no #${id}`);
  return /** @type {T} */ (found);
}

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 * @param {(Node | string)[]} children
 */
export function create(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.append(...children);
  return made;
}

/**
 * A small disc, in a list of moves.
 * @param {string} color
 */
export const chip = (color) =>
  create("i", { class: `chip ${color}`, role: "img", "aria-label": color });

/**
 * Not by `disabled`, which would throw the keyboard's focus off a button that was just pressed.
 * @param {Record<string, unknown>} buttons For each id, whether it may be pressed.
 */
export function allow(buttons) {
  for (const [id, isAllowed] of Object.entries(buttons)) {
    element(id).setAttribute("aria-disabled", String(!isAllowed));
  }
}

/**
 * @param {string} id
 * @param {() => void} action
 */
export function onPress(id, action) {
  const button = element(id);
  button.addEventListener("click", () => {
    if (button.getAttribute("aria-disabled") !== "true") action();
  });
}

/**
 * Sets a dialog's note.
 * @param {string} id
 * @param {string} text
 */
export function say(id, text, isError = false) {
  const note = element(id);
  note.textContent = text;
  note.classList.toggle("error", isError);
}

/**
 * Puts a field's text on the clipboard, and says whether that worked. It is left selected.
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 */
export async function copy(field) {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // A page that came over plain HTTP has only the old way.
    return document.execCommand("copy");
  }
}
