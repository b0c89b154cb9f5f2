import "./app/theme.css";
import { render } from "preact";
import { App } from "./app/App";
import { pressKeys } from "./kit/keys";
import { noteFailedScript } from "./kit/scripts";
import { language, speak } from "./words/words";

addEventListener("keydown", pressKeys);
addEventListener("vite:preloadError", noteFailedScript);

function start(): void {
  const root = document.getElementById("app") ?? document.body;
  root.replaceChildren();
  render(<App />, root);
}

// If the words do not arrive, startup.js offers a reload.
speak(language.value).then(start, console.warn);
