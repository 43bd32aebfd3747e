// The engine's worker in a browser.

import { answer } from "./answers.js";

const send = (/** @type {unknown} */ message) => postMessage(message);

onmessage = async ({ data }) => send(await answer(data, send));
