import "./app/theme.css";
import { render } from "preact";
import { App } from "./app/App";
import { pressKeys } from "./kit/keys";
import { language, speak } from "./words/words";

addEventListener("keydown", pressKeys);
speak(language.value).then(() => render(<App />, document.getElementById("app") ?? document.body));
