/** Starts Pyodide from our packs. The browser's worker and the build's Deno processes both start this way. */

/**
 * Writes out the files of a decompressed pack; see `livechalk/runtime/packs.py`.
 * @param {import("pyodide").PyodideAPI["FS"]} fileSystem
 * @param {Uint8Array} bytes
 */
function unpack(fileSystem, bytes) {
  let offset = bytes.indexOf("\n".charCodeAt(0)) + 1;
  for (const [name, size] of JSON.parse(new TextDecoder().decode(bytes.subarray(0, offset)))) {
    fileSystem.mkdirTree(`/${name.slice(0, name.lastIndexOf("/"))}`);
    const content = bytes.subarray(offset, offset += size);
    fileSystem.writeFile(`/${name}`, content, /** @type {object} */ ({ canOwn: true }));
  }
}

/** @param {ArrayBuffer} bytes */
async function gunzip(bytes) {
  const stream = new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/**
 * Copies Python's bytes, and lets go of them.
 * @param {import("pyodide/ffi").PyBuffer} proxy
 * @returns {Uint8Array}
 */
function take(proxy) {
  const bytes = proxy.toJs();
  proxy.destroy();
  return bytes;
}

/**
 * @param {(config: import("pyodide").PyodideConfig) => Promise<import("pyodide").PyodideAPI>} load
 * @param {Record<"python" | "numpy" | "course", Promise<ArrayBuffer>>} packs
 * @param {(archive: string) => Uint8Array} readArchive called in the middle of an import
 * @returns {Promise<(request: string) => string | Uint8Array>} see `livechalk/runtime/guest/calls.py`
 */
export async function boot(load, packs, readArchive) {
  const standardLibrary = packs.python.then(gunzip);
  const pyodide = await load({
    // A fixed hash seed keeps the order of sets the same in the build and in every browser.
    env: { PYTHONPATH: "/lib/python3.14:/course", PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1" },
    lockFileContents: JSON.stringify({ info: { abi_version: "2026_0" }, packages: {} }),
    stdin: () => null,
    // The interpreter starts as soon as its own pack is here, while NumPy may still be on its way.
    fsInit: async (fileSystem) => unpack(fileSystem, await standardLibrary),
  });
  const decompress = pyodide.runPython(
    "from compression import zstd; lambda js: zstd.decompress(js.to_bytes())",
  );
  for (const pack of [packs.course, packs.numpy]) unpack(pyodide.FS, take(decompress(await pack)));
  pyodide.runPython("import sys; sys.path_importer_cache.clear()");
  pyodide.pyimport("livechalk.runtime.guest.on_demand").install(readArchive);
  pyodide.runPython("import numpy, sitecustomize; sitecustomize.finish()");
  const answer = pyodide.pyimport("livechalk.runtime.guest.calls").answer;

  return (request) => {
    const reply = answer(request);
    return typeof reply === "string" ? reply : take(reply);
  };
}
