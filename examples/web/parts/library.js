import { Pachisi } from "../library/pachisi.js";

/**
 * The page's one instance of the library.
 * @type {Pachisi}
 */
export let pachisi;

export async function loadLibrary() {
  const response = await fetch("pachisi.wasm");
  if (!response.ok) throw new Error(`pachisi.wasm is missing (status ${response.status})`);
  pachisi = await Pachisi.load(await response.arrayBuffer());
}
