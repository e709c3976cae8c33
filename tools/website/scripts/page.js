// Small helpers that the site's scripts share.

/** An element. A string among its children is text, and never HTML. */
export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export const statusLine = () => make("span", { className: "c45-status", role: "status" });

/** What this browser keeps for the reader. A browser may forbid that, or be full. */
export const stored = {
  get(key) {
    try { return JSON.parse(localStorage.getItem(`c45 ${key}`)); } catch { return null; }
  },
  set(key, value) {
    try { localStorage.setItem(`c45 ${key}`, JSON.stringify(value)); } catch { /* not kept */ }
  },
};

const hints = new WeakMap();
const sizes = new ResizeObserver(changes => requestAnimationFrame(() => {
  for (const { target } of changes) {
    const isCut = target.scrollWidth > target.clientWidth + 1;
    const what = target.matches("table") ? "for more columns" : "to see the rest";
    if (!hints.has(target)) {
      hints.set(target, make("p", { className: "scrolls" }, `Scroll sideways ${what} →`));
    }
    if (isCut) target.before(hints.get(target));
    else hints.get(target).remove();
    if (isCut) target.tabIndex = 0;
  }
}));

/** Puts a line above each table or tree that is wider than its place. */
export function sayWhatScrolls(part) {
  for (const box of part.querySelectorAll("table, figure.tree")) sizes.observe(box);
}
