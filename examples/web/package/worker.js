// The engine's worker in a browser.

import { answer } from "./answers.js";

onmessage = async ({ data }) => postMessage(await answer(data));
