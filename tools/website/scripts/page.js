// Small helpers that the site's scripts share.

/** An element. A string among its children is text, and never HTML. */
export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export const language = document.documentElement.lang.startsWith("zh") ? "zh" : "en";
const catalogue = JSON.parse(document.querySelector("#c45-messages")?.textContent ?? "{}");

/** A message in the page's language, with any values in its placeholders. */
export function tr(message, values = {}) {
  return (catalogue[message] ?? message).replace(/\{(\w+)\}/g, (_, name) => values[name]);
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

/** Sets each formula, which the page holds as TeX. */
export function setFormulas(part) {
  for (const formula of part.querySelectorAll(".math")) {
    const displayMode = formula.matches(".display, .block");
    katex.render(formula.textContent, formula, { displayMode, throwOnError: false });
  }
}

const hints = new WeakMap();
const sizes = new ResizeObserver(changes => requestAnimationFrame(() => {
  for (const { target } of changes) {
    const isCut = target.scrollWidth > target.clientWidth + 1;
    const hint = target.matches("table")
      ? tr("Scroll sideways for more columns →")
      : tr("Scroll sideways to see the rest →");
    if (!hints.has(target)) {
      hints.set(target, make("p", { className: "scrolls" }, hint));
    }
    if (isCut) target.before(hints.get(target));
    else hints.get(target).remove();
    if (isCut) target.tabIndex = 0;
  }
}));

/** Puts a line above each table, tree or printout that is wider than its place. */
export function sayWhatScrolls(part) {
  const boxes = "table, figure.tree, pre:not(.sourceCode), div.sourceCode:not(.cell *)";
  for (const box of part.querySelectorAll(boxes)) sizes.observe(box);
}
