// Does the tasks that come as JSON on stdin, with the built site's own Python, and prints the results.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const libraries = `${process.argv[2]}/site_libs`;
const { startPython } = await import(pathToFileURL(`${libraries}/c45/runtime.js`));
const { wheels } = JSON.parse(readFileSync(`${libraries}/python/files.json`));
const python = await startPython(`${libraries}/python/`, wheels);
const tasks = JSON.parse(readFileSync(0));
console.log(JSON.stringify(tasks.map(([task, ...given]) => python(task, given))));
