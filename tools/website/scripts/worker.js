// Python runs here, so that the page stays alive and can end it.
import { startPython } from "./runtime.js";

async function start() {
  const folder = new URL("../python/", import.meta.url).href;
  const { wheels, bytes } = await (await fetch(`${folder}files.json`)).json();
  // Pyodide reports no progress, so we count the bytes of whatever it fetches.
  const plainFetch = fetch;
  let loaded = 0;
  const count = async reader => {
    for (let part; !(part = await reader.read()).done; ) {
      postMessage({ loaded: (loaded += part.value.length), bytes });
    }
  };
  self.fetch = async (...request) => {
    try {
      const response = await plainFetch(...request);
      if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
      await count(response.clone().body.getReader());
      return response;
    } catch (error) {
      postMessage({ error: String(error) }); // Pyodide itself may wait for ever
      throw error;
    }
  };
  const python = await startPython(folder, wheels);
  postMessage({ isReady: true });
  return python;
}

const started = start();
onmessage = async ({ data: { id, task, given, language } }) => {
  try {
    postMessage({ id, result: (await started)(task, given, language) });
  } catch (error) {
    postMessage({ error: String(error) });
  }
};
