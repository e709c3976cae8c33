// A chapter's coding exercise, as an editor whose code is kept in the browser.
import { indentWithTab } from "@codemirror/commands";
import { python } from "@codemirror/lang-python";
import { indentUnit, syntaxHighlighting } from "@codemirror/language";
import { keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { EditorView, minimalSetup } from "codemirror";
import { make, statusLine, stored, tr } from "./page.js";
import { runPython } from "./python.js";

export function setUpExercise(cell) {
  // The three dots get a line of their own, where the reader's code will go.
  const start = cell.dataset.exercise.replace(/: \.\.\.(.*)/, ":$1\n    ...");
  const key = `exercise ${start.match(/\w+(?=\()/)}`, status = statusLine();
  const printed = make("pre", { className: "printed" });
  const verdict = make("p", { className: "verdict", role: "status" });
  const run = async () => {
    printed.textContent = verdict.textContent = "";
    const result = await runPython(status, "exercise", editor.state.doc.toString());
    if (!result) return;
    printed.textContent = result.printed;
    verdict.textContent = result.verdict;
    verdict.classList.toggle("right", result.correct);
  };
  const editor = new EditorView({
    doc: stored.get(key) ?? start,
    extensions: [
      keymap.of([{ key: "Shift-Enter", run: () => Boolean(run()) }, indentWithTab]),
      syntaxHighlighting(classHighlighter),
      minimalSetup,
      lineNumbers(),
      python(),
      indentUnit.of("    "),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-label": tr("Your code") }),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (!docChanged) return;
        stored.set(key, state.doc.toString());
        verdict.classList.remove("right");
      }),
    ],
  });
  const reset = () => {
    if (!confirm(tr("Delete your code, and start again?"))) return;
    editor.dispatch({ changes: { from: 0, to: editor.state.doc.length, insert: start } });
    printed.textContent = verdict.textContent = "";
  };
  const buttons = make("div", { className: "c45-buttons" },
    make("button", { type: "button", className: "main", onclick: run }, tr("Run")),
    make("button", { type: "button", onclick: reset }, tr("Start again")),
    status);
  const keys = tr("Shift+Enter runs the cell. To leave the editor, press Escape and then Tab.");
  cell.replaceChildren(editor.dom, make("small", { className: "keys" }, keys), buttons, printed, verdict);
}
