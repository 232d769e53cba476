/** Runs the library's compiler in a stock Pyodide, and prints its result as JSON. */

import { pathToFileURL } from "node:url";

const [pyodideFolder, numpyFolder] = Deno.args;
const { compiler, modules, patches } = await new Response(Deno.stdin.readable).json();
const { loadPyodide } = await import(pathToFileURL(`${pyodideFolder}/pyodide.mjs`).href);
const pyodide = await loadPyodide({
  indexURL: pyodideFolder,
  // Without debug ranges, bytecode knows its lines but not its columns, and is a tenth smaller.
  env: { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1", PYTHONNODEBUGRANGES: "1" },
});
pyodide.mountNodeFS("/wheel", numpyFolder);
pyodide.runPython(compiler);
const library = pyodide.globals.get("compile_library")(
  pyodide.toPy(modules),
  "/wheel",
  pyodide.toPy(patches),
);
console.log(pyodide.pyimport("json").dumps(library));
