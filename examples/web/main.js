import { loadLibrary } from "./parts/library.js";
import { causeOf, notify } from "./parts/messages.js";

addEventListener("error", (event) => notify(`Something went wrong: ${event.message}`));
addEventListener("unhandledrejection", (event) => {
  notify(`Something went wrong: ${causeOf(event.reason)}`);
});

// The views ask the library for the board as they load, so it has to be there first.
loadLibrary()
  .then(() => import("./views/tabs.js"))
  .catch((error) => notify(`The game could not start: ${causeOf(error)}`))
  .finally(() => document.getElementById("loading")?.remove());
