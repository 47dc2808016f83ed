// Small helpers for the page's elements. Text always enters the page as text, never as markup.

/**
 * The element with this id, which must be of this kind.
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} kind
 */
export function find(id, kind) {
  const found = document.getElementById(id);
  if (found instanceof kind) return found;
  throw new Error(`the page has no ${kind.name} with the id ${id}`);
}

/** @param {string} id */
export const element = (id) => find(id, HTMLElement);

/**
 * Leaves equal text alone, so that screen readers do not read it out again.
 * @param {string} id
 * @param {string} text
 */
export function setText(id, text) {
  const target = element(id);
  if (target.textContent !== text) target.textContent = text;
}

/**
 * Greys a button out but lets it keep the keyboard's focus.
 * @param {string} id
 * @param {boolean} enabled
 */
export function setEnabled(id, enabled) {
  element(id).ariaDisabled = String(!enabled);
}

/**
 * @param {string} id
 * @param {(event: MouseEvent) => void} action
 */
export function onClick(id, action) {
  const button = element(id);
  button.addEventListener("click", (event) => {
    if (button.ariaDisabled !== "true") action(event);
  });
}

/**
 * @param {string} tag
 * @param {(string | Node)[]} children
 */
export function create(tag, ...children) {
  const created = document.createElement(tag);
  created.append(...children);
  return created;
}

let alertTimer = 0;

/**
 * Shows a message at the foot of the window; an empty one clears it.
 * @param {string} message
 * @param {{lasting?: boolean}} options
 */
export function notify(message, { lasting = false } = {}) {
  setText("alert", message);
  clearTimeout(alertTimer);
  if (!lasting) alertTimer = setTimeout(() => setText("alert", ""), 7000);
}

/**
 * Asks before a step that costs the player something.
 * @param {string} title
 * @param {string} text
 * @param {string} yes
 * @returns {Promise<boolean>}
 */
export function ask(title, text, yes) {
  const dialog = find("confirm", HTMLDialogElement);
  setText("confirm-title", title);
  setText("confirm-text", text);
  setText("confirm-yes", yes);
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"), { once: true });
  });
}
