// Every page loads this. The editor and the workbench are loaded only where they are used.
import { make, sayWhatScrolls, setFormulas, statusLine, tr } from "./page.js";
import { runPython } from "./python.js";
import { searchQuestionsToo } from "./search.js";

function offerAnother(problem) {
  const { topic, id3 } = problem.dataset, status = statusLine();
  const summary = problem.parentElement.querySelector(":scope > summary");
  const onclick = async () => {
    const seed = Math.floor(Math.random() * 1e9);
    const html = await runPython(status, "problem", topic, seed, id3 === "1");
    if (!html) return;
    problem.innerHTML = make("div", { innerHTML: html }).firstElementChild.innerHTML;
    if (summary) summary.textContent = summary.textContent.replace(/\d+(?=\D*$)/, seed);
    sayWhatScrolls(problem);
    (summary ?? problem).scrollIntoView({ block: "nearest" });
  };
  const button = make("button", { type: "button", onclick }, tr("Another problem"));
  problem.after(make("div", { className: "c45-buttons" }, button, status));
}

/** Paper gets every fold open, and a stepper's still picture in its place. */
function prepareForPaper() {
  for (const still of document.querySelectorAll("c45-stepper > img")) {
    const note = make("small", {}, tr("On the site, you can step through this. Here is its outcome."));
    still.parentElement.after(make("p", { className: "on-paper" }, note, make("br"), still));
  }
  let opened = [];
  addEventListener("beforeprint", () => {
    const closed = [...document.querySelectorAll("main details:not([open])")].filter(
      fold => !/^(Imports|导入|设置语言)$/.test(fold.querySelector("summary").textContent));
    for (const fold of closed) fold.open = true;
    opened.push(...closed);
  });
  addEventListener("afterprint", () => {
    for (const fold of opened.splice(0)) fold.open = false;
  });
}

/** The link to the other language leads to the section that is being read. */
function keepPlace(link) {
  const page = link.href;
  const aim = () => {
    const sections = [...document.querySelectorAll("section[data-twin]")];
    const here = sections.findLast(each => each.getBoundingClientRect().top < innerHeight / 3);
    link.href = here && scrollY ? `${page}#${here.dataset.twin}` : page;
  };
  for (const event of ["pointerdown", "focus", "click"]) link.addEventListener(event, aim);
}

setFormulas(document); // now, or the marks that a search adds would break their TeX
searchQuestionsToo();
sayWhatScrolls(document.querySelector("main"));
prepareForPaper();
document.querySelectorAll("a.language").forEach(keepPlace);
document.querySelectorAll(".c45-problem").forEach(offerAnother);
for (const cell of document.querySelectorAll("[data-exercise]")) {
  import("./exercise.js").then(({ setUpExercise }) => setUpExercise(cell));
}
for (const form of document.querySelectorAll("form#workbench")) {
  import("./workbench.js").then(({ setUpWorkbench }) => setUpWorkbench(form));
}
