// The engine's worker in Node.

import { parentPort } from "node:worker_threads";
import { answer } from "./answers.js";

parentPort?.on("message", async (message) => parentPort?.postMessage(await answer(message)));
