import { play } from "./play.js";

play()
  .catch(String)
  .then((outcome) => (document.body.textContent = JSON.stringify(outcome)));
