import { useErrorBoundary, useState } from "preact/hooks";
import { gameById } from "../games";
import { DemoScreen } from "../screens/demo/DemoScreen";
import { Gate } from "../screens/gate/Gate";
import { isForGrownUps } from "../screens/gate/latch";
import { tidy } from "../screens/join/api";
import { Door } from "../screens/join/Door";
import { language } from "../ui/language";
import { useChanges } from "../ui/store";
import { Lazy } from "../ui/widgets/Lazy";
import "../ui/widgets/widgets.css";
import { tokenFor } from "../client/tables";
import { PracticeScreen } from "../screens/play/PracticeScreen";
import { TableScreen } from "../screens/play/TableScreen";
import { SetUp } from "../screens/setup/SetUp";
import { path } from "../ui/router";
import { Notice } from "../ui/widgets/Notice";
import { Home } from "./home/Home";

export function App() {
  useChanges(language);
  useChanges(path);
  const screen = <Route key={path.value} address={path.value} />;
  return isForGrownUps(path.value) ? <Gate>{screen}</Gate> : screen;
}

function Route({ address }: { address: string }) {
  const [fault] = useErrorBoundary((error) => reportError(error));
  const [, setAdmitted] = useState(false);
  if (fault) return <Notice kind="broken" />;
  const [section, name = ""] = address.split("/").filter(Boolean);
  if (!section) return <Home />;
  if (section === "house") return <Lazy load={() => import("../screens/grown-ups/GrownUpsScreen")} />;
  if (section === "practise")
    return <Lazy load={() => import("../screens/syllable-practice/SyllablePractice")} />;
  if (section === "farm") return <Lazy load={() => import("../screens/farm/FarmScreen")} />;
  if (section === "clap") return <Lazy load={() => import("../screens/circle/ClapScreen")} />;
  if (section === "homework") return <Lazy load={() => import("../screens/homework/HomeworkScreen")} />;
  if (section === "replay") return <Lazy load={() => import("../screens/replay/ReplayScreen")} />;
  if (section === "print" || section === "paper")
    return <Lazy load={() => import("../screens/print/PrintScreen")} />;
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
