// Starts Python, in a browser's worker or in Node, from the files in one folder.

/** Gives a function that does one of c45_nbdev.web's tasks. `folder` ends with a slash. */
export async function startPython(folder, wheels) {
  const { loadPyodide } = await import(`${folder}pyodide.mjs`);
  const pyodide = await loadPyodide({
    indexURL: folder,
    packages: wheels.map(name => folder + name),
    env: { C45_QUIET: "1" },
    stdin: () => null,
    stdout: () => {},
  });
  const answer = pyodide.pyimport("c45_nbdev.web").answer;
  pyodide.pyimport("c45_nbdev.practice"); // every task needs most of what it imports
  return (task, given, language = "en") => JSON.parse(answer(task, JSON.stringify(given), language));
}
