// The page's entry point: choose a screen by what follows the # of the address.

import { showOffline } from "./api.js";
import { make, showDeadEnd } from "./dom.js";
import { showGame } from "./game.js";
import { showHome } from "./home.js";
import { showJoin } from "./join.js";

const main = document.querySelector("main");
let leaving = new AbortController();

/** Leave the last screen, and show the one that the address asks for. */
async function route() {
  leaving.abort();
  leaving = new AbortController();
  const asked = new URLSearchParams(location.hash.slice(1));
  const root = make("div");
  main.replaceChildren(root);
  main.focus();
  scrollTo(0, 0);
  showOffline(false);
  document.title = "Battleship";
  try {
    if (asked.has("join")) await showJoin(root, asked.get("join"));
    else if (asked.has("game")) await showGame(root, asked.get("game"), leaving.signal);
    else showHome(root);
  } catch (error) {
    showDeadEnd(root, error.message);
  }
}

addEventListener("hashchange", route);
route();
