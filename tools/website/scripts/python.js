// The page's one Python. It starts at the first task, and again after it was stopped.
import { language, make, tr } from "./page.js";

const waiting = new Map();
const SLOW = 4000; // milliseconds
let worker, isReady, busySince, lastId = 0;

function end(reason) {
  worker?.terminate();
  worker = null;
  for (const task of waiting.values()) task.reject(reason);
  waiting.clear();
}

function fail(details) {
  console.warn(details);
  const cause = String(details).trim().split("\n").at(-1).slice(0, 200);
  end(isReady
    ? tr("Python stopped with an error: {cause}", { cause })
    : tr("Python could not be loaded. Check your connection, and try again."));
}

function start() {
  isReady = false;
  worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  worker.onerror = event => fail(event.message);
  worker.onmessage = ({ data }) => {
    if (data.error) return fail(data.error);
    isReady ||= data.isReady;
    busySince = Date.now();
    waiting.get(data.id)?.resolve(data.result);
    waiting.delete(data.id);
    for (const task of waiting.values()) task.show(data);
  };
}

const turns = new WeakMap();

/**
 * Does a task, and shows its progress and a Stop button in `status`.
 * It gives nothing if the task was stopped, or if a later one has taken that `status`.
 */
export async function runPython(status, task, ...given) {
  const id = ++lastId, words = make("span"), bar = make("progress");
  const stop = make("button", { type: "button", onclick: () => end(tr("Stopped.")) }, tr("Stop"));
  const show = ({ loaded = 0, bytes = 0 }) => {
    const isLoading = !isReady && loaded < bytes, mega = n => Math.round(n / 1e6);
    if (isLoading) bar.value = loaded / bytes;
    else bar.removeAttribute("value");
    const size = tr("Loading Python: {done} of {all} MB", { done: mega(loaded), all: mega(bytes) });
    const text = isReady ? tr("Working …") : isLoading ? size : tr("Starting Python …");
    if (words.textContent !== text) words.textContent = text;
  };
  // A task that is stuck must not hold up the reader's next try.
  if (isReady && waiting.size && Date.now() - busySince > SLOW) end(tr("Stopped."));
  if (!waiting.size) busySince = Date.now();
  if (!worker) start();
  const doubt = task === "exercise"
    ? tr("Still working. Does a loop never end?")
    : tr("Still working. A large tree takes time.");
  const timer = setInterval(() => {
    if (isReady && Date.now() - busySince > SLOW) words.textContent = doubt;
  }, 1000);
  show({});
  turns.set(status, id);
  status.replaceChildren(bar, words, stop);
  worker.postMessage({ id, task, given, language });
  let result, message = "";
  try {
    result = await new Promise((resolve, reject) => waiting.set(id, { resolve, reject, show }));
  } catch (reason) {
    message = reason;
  }
  clearInterval(timer);
  if (turns.get(status) !== id) return undefined;
  status.textContent = message;
  return result;
}
