// The workbench's form. Its state is names and texts, and Python makes all else from that.
import { make, sayWhatScrolls, setFormulas, stored, tr } from "./page.js";
import { runPython } from "./python.js";

// What a change of each field makes meaningless. The first match counts.
const OUTDATES = [
  [/^(table|width|target|method|use:.*)$/, /^(node|answer|test:.*)$/],
  [/^(pruning|validation|min_cases|max_depth|max_leaves|cost)$/, /^(node|answer)$/],
  [/^(node|quantity|attribute)$/, /^answer$/],
];

async function savePicture(svg, kind) {
  let href = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  if (kind === "png") {
    const image = make("img", { src: href });
    await image.decode();
    const scale = Math.min(3, 8000 / image.width);
    const canvas = make("canvas", { width: scale * image.width, height: scale * image.height });
    canvas.getContext("2d").drawImage(image, 0, 0, canvas.width, canvas.height);
    href = canvas.toDataURL();
  }
  make("a", { href, download: `tree.${kind}` }).click();
}

export function setUpWorkbench(form) {
  const find = selector => form.querySelector(selector);
  const books = new Map(Object.entries(JSON.parse(form.dataset.books)));
  const status = find(".c45-status");
  let state = {}, copies = {}, isTheirs = false, hasRun = false;

  const keep = () => stored.set("workbench", { state, isTheirs });
  const say = (line, text) => Object.assign(find(line), { textContent: text, hidden: !text });

  /** New boxes replace the old only if they differ, so that the reader keeps their place. */
  function showBoxes(place, html = "") {
    const fresh = make("div", { innerHTML: html }), focused = document.activeElement;
    const shape = html.replace(/ selected(?=>)| value="[^"]*"(?= placeholder)|<p .*/g, "").trim();
    const notes = [...fresh.querySelectorAll("p")];
    for (const note of [...notes, ...place.querySelectorAll("p")]) note.remove();
    const values = [...fresh.querySelectorAll("select")].map(box => box.value);
    if (place.shape !== shape) {
      place.replaceChildren(...fresh.children);
      if (!focused.isConnected) form.elements.namedItem(focused.name)?.focus();
    }
    place.shape = shape;
    place.append(...notes);
    place.querySelectorAll("select").forEach((box, i) => { box.value = values[i]; });
    for (const box of place.querySelectorAll("input")) box.value = state[box.name] ?? "";
  }

  function show(found) {
    say("#fault", found.fault ?? "");
    say("#problem", found.problem ?? "");
    find("#width").hidden = found.needs !== "width" && !state.width;
    find("#package").hidden = found.needs !== "package";
    find("#read").hidden = !found.columns;
    find("#read").open ||= Boolean(found.fault);
    find("#views").hidden = Boolean(found.fault) || !found.columns;
    showBoxes(find("#columns"), found.columns);
    showBoxes(find("#boxes"), found.boxes);
    copies = found.copies ?? {};
    find("#copies").hidden = !copies.markdown;
    for (const button of form.querySelectorAll("[data-save]")) button.hidden = !copies.svg;
    find("#again").hidden = !find("#boxes input");
    find("#again").textContent = state.view === "check" ? tr("Check") : tr("Show");
    const result = find("#result");
    result.innerHTML = found.result ?? "";
    for (const table of result.querySelectorAll("table")) table.className = "table table-sm";
    setFormulas(result);
    for (const tree of result.querySelectorAll("figure.tree")) {
      const [root, all] = [tree.querySelector(".frame"), tree].map(e => e.getBoundingClientRect());
      tree.scrollLeft = root.x + root.width / 2 - all.x - all.width / 2;
    }
    sayWhatScrolls(result);
  }

  async function run(goesToResult = false) {
    const asked = JSON.stringify(state);
    hasRun = true;
    form.classList.add("outdated");
    keep();
    const found = await runPython(status, "workbench", state);
    if (!found) return;
    form.classList.toggle("outdated", asked !== JSON.stringify(state));
    show(found);
    if (goesToResult) find(found.fault ? "#fault" : "#output").scrollIntoView({
      block: found.fault ? "nearest" : "start",
    });
  }

  /** Takes a whole new state. A table that the reader typed is put aside, and not lost. */
  function adopt(next, isNextTheirs) {
    if (isTheirs && state.table?.trim() && state.table !== next.table) stored.set("aside", state);
    [state, isTheirs, hasRun] = [next, isNextTheirs, false];
    show({});
    for (const box of form.querySelectorAll(".ask [name]")) {
      box.value = state[box.name] ?? "";
      if (box.selectedIndex < 0) box.selectedIndex = 0;
    }
    for (const tab of form.elements.view) tab.checked = tab.value === state.view;
    form.elements.view[0].checked ||= !form.elements.view.value;
    find("#settings").open = [...form.querySelectorAll("#settings [name]")].some(box => box.value);
    find("#book").value = books.has(state.book) ? state.book : "";
    find("#back").hidden = [undefined, state.table].includes(stored.get("aside")?.table);
    keep();
  }

  /** Whether a field is in use. What is left from an earlier table must not be shared. */
  function isInUse([key, value]) {
    if (/^(book|table|view|test:.*)$/.test(key)) return true;
    if (/^(target|first|use:.*)$/.test(key)) {
      return (state.table ?? "").replace(/\s+/g, " ").includes(key.startsWith("use:") ? key.slice(4) : value);
    }
    const field = form.elements.namedItem(key)?.closest(".field");
    return Boolean(field) && getComputedStyle(field).display !== "none";
  }

  // A link holds its state after the #, which a browser sends to no server.
  function link() {
    const book = books.get(state.book) ?? {};
    const own = Object.entries(state).filter(([k, v]) => v !== (book[k] ?? "")).filter(isInUse);
    return `${location.origin}${location.pathname}#${new URLSearchParams(own)}`;
  }

  function followLink() {
    const given = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
    if (!given.table && !books.has(given.book)) return false;
    history.replaceState(null, "", location.pathname);
    adopt({ ...books.get(given.book), ...given }, false);
    run();
    return true;
  }

  async function copy(button, text) {
    try {
      await navigator.clipboard.writeText(text);
      button.classList.add("copied");
      setTimeout(() => button.classList.remove("copied"), 2500);
    } catch {
      find("dialog textarea").value = text;
      find("dialog").showModal();
    }
  }

  form.addEventListener("input", ({ target: { name, value, tagName, type } }) => {
    if (!name) return;
    const outdated = OUTDATES.find(([changed]) => changed.test(name))?.[1];
    const below = name === "test:" ? name : `${name},`;
    for (const key of Object.keys(state)) {
      if (outdated?.test(key) || (name.startsWith("test:") && key.startsWith(below))) delete state[key];
    }
    state[name] = value;
    if (tagName === "TEXTAREA") isTheirs = true;
    if (name === "table") state.book = find("#book").value = "";
    keep();
    form.classList.add("outdated");
    if (hasRun && (tagName === "SELECT" || type === "radio")) run();
  });
  form.addEventListener("change", ({ target }) => {
    if (hasRun && target.name && target.type === "text" && target.name !== "answer") run();
  });
  form.onsubmit = event => {
    event.preventDefault();
    run(!document.activeElement.closest("#output") && event.submitter !== find("#again"));
  };
  find("#book").onchange = ({ target: { value } }) => {
    if (!value) return;
    adopt({ ...books.get(value), book: value }, false);
    run();
  };
  find("#open").onclick = () => find("#file").click();
  find("#file").onchange = async ({ target }) => {
    const [file] = target.files;
    let table;
    try {
      table = new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer());
    } catch {
      const advice = tr("{file} is not a CSV file in UTF-8. Open it in your spreadsheet program, copy the cells, and paste them here.", { file: file.name });
      return say("#fault", advice);
    } finally {
      target.value = "";
    }
    adopt({ table, method: state.method ?? "", view: state.view ?? "" }, true);
    run(true);
  };
  find("#clear").onclick = () => {
    if ((isTheirs || stored.get("aside")) && !confirm(tr("Remove your tables from this browser?"))) return;
    isTheirs = false;
    stored.set("aside", null);
    adopt({}, false);
  };
  find("#back").onclick = () => adopt(stored.get("aside"), true);
  find("#link").onclick = ({ target }) => copy(target, link());
  for (const button of form.querySelectorAll("[data-copy]")) {
    button.onclick = () => copy(button, copies[button.dataset.copy]);
  }
  for (const button of form.querySelectorAll("[data-save]")) {
    button.onclick = () => savePicture(copies.svg, button.dataset.save);
  }
  find("#print").onclick = () => print();
  find("dialog button").onclick = () => find("dialog").close();

  const kept = stored.get("workbench");
  adopt(kept?.state ?? {}, kept?.isTheirs ?? false);
  addEventListener("hashchange", followLink);
  followLink();
  form.classList.add("ready");
}
