import { render } from "preact";
import "./kit/base.css";
import { App } from "./shell/App";
import { startSound } from "./sound";

startSound();
render(<App />, document.getElementById("app") as HTMLElement);
