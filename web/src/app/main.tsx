import { render } from "preact";
import "../ui/base.css";
import "../client/key";
import { reloadAfterUpdates } from "../client/updates";
import { startSound } from "../ui/sound";
import { App } from "./App";

reloadAfterUpdates();
startSound();
render(<App />, document.getElementById("app") as HTMLElement);
