import { render } from "preact";
import { App } from "./app";
import { desk, messageOf } from "./engine/engine";
import "./workbench.css";

const root = document.body.appendChild(document.createElement("div"));
desk.ask("choices", {}).then(
  (choices) => {
    render(<App choices={choices} />, root);
  },
  (error: unknown) => {
    root.textContent = `lightproof needs a newer browser: ${messageOf(error)}`;
  },
);
