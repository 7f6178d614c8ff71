import { useErrorBoundary, useState } from "preact/hooks";
import { DemoScreen } from "../demo/DemoScreen";
import { gameById } from "../games";
import { tidy } from "../join/api";
import { Door } from "../join/Door";
import { Lazy } from "../kit/Lazy";
import { language } from "../kit/language";
import { useChanges } from "../kit/store";
import "./shell.css";
import { SetUp } from "../setup/SetUp";
import { tokenFor } from "./api";
import { Home } from "./Home";
import { Notice } from "./Notice";
import { PracticeScreen } from "./PracticeScreen";
import { path } from "./route";
import { TableScreen } from "./TableScreen";

export function App() {
  useChanges(language);
  useChanges(path);
  return <Route key={path.value} address={path.value} />;
}

function Route({ address }: { address: string }) {
  const [fault] = useErrorBoundary((error) => reportError(error));
  const [, setAdmitted] = useState(false);
  if (fault) return <Notice kind="broken" />;
  const [section, name = ""] = address.split("/").filter(Boolean);
  if (!section) return <Home />;
  if (section === "house") return <Lazy load={() => import("../house/House")} />;
  if (section === "practise") return <Lazy load={() => import("../practise/Practise")} />;
  if (section === "replay") return <Lazy load={() => import("../replay/ReplayScreen")} />;
  if (section === "print") return <Lazy load={() => import("../print/PrintScreen")} />;
  if (section === "t") {
    const code = tidy(name.replaceAll("%20", ""));
    const token = tokenFor(code);
    return token ? (
      <TableScreen code={code} token={token} />
    ) : (
      <Door code={code} onToken={() => setAdmitted(true)} />
    );
  }
  const shown = section === "demo" && gameById(name);
  if (shown) return <DemoScreen game={shown} />;
  const practised = section === "practice" && gameById(name);
  if (practised) return <PracticeScreen game={practised} />;
  const game = section === "new" && gameById(name);
  return game ? <SetUp game={game} /> : <Notice kind="missing" />;
}
