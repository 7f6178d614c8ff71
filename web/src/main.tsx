import { render } from "preact";
import "./kit/base.css";
import "./house/key";
import { App } from "./shell/App";
import { reloadAfterUpdates } from "./shell/updates";
import { startSound } from "./sound";

reloadAfterUpdates();
startSound();
render(<App />, document.getElementById("app") as HTMLElement);
