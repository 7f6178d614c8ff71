// Runs scripts/pack_python.py inside Pyodide: node pack.js '{"archive": ["source", …], …}'.
// The paths start at the checkout, and the archives are written there.
import { fileURLToPath } from "node:url";
import { loadPyodide } from "pyodide";

const python = await loadPyodide({ env: { PYTHONDONTWRITEBYTECODE: "1", PYTHONHASHSEED: "0" } });
python.mountNodeFS("/checkout", fileURLToPath(new URL("../..", import.meta.url)));
python.runPython("import os, sys; os.chdir('/checkout'); sys.path.append('/checkout/scripts')");
const { pack } = python.pyimport("pack_python");
for (const [archive, sources] of Object.entries(JSON.parse(process.argv[2]))) pack(archive, sources);
