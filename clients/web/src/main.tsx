import "./app/theme.css";
import { render } from "preact";
import { App } from "./app/App";
import { pressKeys } from "./kit/keys";
import { language, speak } from "./words/words";

addEventListener("keydown", pressKeys);
speak(language.value).then(() => {
  const root = document.getElementById("app") ?? document.body;
  root.replaceChildren();
  render(<App />, root);
});
