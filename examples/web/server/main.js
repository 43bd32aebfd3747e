// node server/main.js --site FOLDER [--port N] [--host ADDRESS]

import { parseArgs } from "node:util";
import { startServer } from "./server.js";

/**
 * @param {number} status
 * @param {unknown} error
 * @returns {never}
 */
function fail(status, error) {
  console.error(`reversi server: ${error instanceof Error ? error.message : error}`);
  process.exit(status);
}

function readOptions() {
  try {
    const text = /** @type {const} */ ({ type: "string" });
    const { values } = parseArgs({ options: { site: text, host: text, port: text } });
    const { site, host, port = "8080" } = values;
    if (!site) throw new Error("--site must name the built site's folder");
    // To Node, an empty address means every interface.
    if (host === "") throw new Error("--host must not be empty");
    if (!/^\d+$/.test(port) || Number(port) > 65535) {
      throw new Error(`--port must be a number from 0 to 65535, not '${port}'`);
    }
    return { site, host, port: Number(port) };
  } catch (error) {
    fail(2, error);
  }
}

const { url } = await startServer(readOptions()).catch((error) =>
  fail(1, error.code === "EADDRINUSE" ? "that port is in use; choose another with --port" : error),
);
console.log(`Reversi is at ${url}`);
