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
    const what = target.matches("table") ? "for more columns" : "to see the rest";
    if (!hints.has(target)) {
      hints.set(target, make("p", { className: "scrolls" }, `Scroll sideways ${what} →`));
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
