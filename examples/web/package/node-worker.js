// The engine's worker in Node.

import { parentPort } from "node:worker_threads";
import { answer } from "./answers.js";

const send = (/** @type {unknown} */ message) => parentPort?.postMessage(message);

parentPort?.on("message", async (message) => send(await answer(message, send)));
