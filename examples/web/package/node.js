// The package in Node, which has its own files and threads.

import { readFile } from "node:fs/promises";
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import { host } from "./loading.js";

export * from "./index.js";

host.read = (url) => readFile(url);
host.cores = availableParallelism;
host.startThread = (receive, fail) => {
  // Without the program's own flags, some of which a worker refuses.
  const worker = new Worker(new URL("./node-worker.js", import.meta.url), { execArgv: [] });
  worker.on("message", receive).on("error", fail);
  return {
    send: (message) => worker.postMessage(message),
    hold: (isAwaited) => (isAwaited ? worker.ref() : worker.unref()),
    stop: () => void worker.terminate(),
  };
};
