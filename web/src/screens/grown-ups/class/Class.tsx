import { useEffect, useState } from "preact/hooks";
import { house } from "../../../client/grown-ups";
import type { Pupil } from "../../../client/messages.gen";
import type { Refusal } from "../../../client/requests";
import { Animal } from "../../../shared/players/Animal";
import { chooseGroup, group, groupsOf } from "../../../shared/players/groups";
import { go, path } from "../../../ui/router";
import { useChanges } from "../../../ui/store";
import { byName } from "../../join/Pupils";
import { Button } from "../controls";
import { Homework } from "../homework/Homework";
import { Circle } from "./Circle";
import { Edit } from "./Edit";
import { Groups } from "./Groups";
import { Paste } from "./Paste";
import { Practise } from "./Practise";
import { Trouble } from "./Trouble";
import { t } from "./text";
import "./class.css";

/** The chosen class's list or, at `/house/class/circle` and `/house/class/homework`, what it can do. */
export default function Class() {
  const [school, setSchool] = useState<Pupil[] | null>(null);
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const [edited, setEdited] = useState<Pupil | null>(null);
  const chosen = useChanges(group).value;
  useEffect(() => {
    house<{ children: Pupil[] }>("class").then(({ children }) => {
      const groups = groupsOf(children);
      if (!groups.includes(group.value)) chooseGroup(groups[0] ?? "");
      setSchool(children);
    }, setRefusal);
  }, []);
  const pupils = byName(school?.filter((pupil) => pupil.group === chosen) ?? []);
  const activity = path.value.split("/")[3];
  if (!school || (activity && pupils.length))
    return (
      <div class="class-tab">
        <Trouble refusal={refusal} />
        {school && (
          <div>
            <Button testid="back-to-class" act={() => go("/house/class")}>
              ‹ {chosen || t("group.first")}
            </Button>
          </div>
        )}
        {school && (activity === "homework" ? <Homework pupils={pupils} /> : <Circle pupils={pupils} />)}
      </div>
    );
  return (
    <div class="class-tab">
      {school.length > 0 && <Groups school={school} saved={setSchool} />}
      {pupils.length > 0 && (
        <section class="house-card">
          <h2>{t("count", { count: pupils.length })}</h2>
          <p>{t("about")}</p>
          <div class="house-actions class-ways">
            <Button testid="to-circle" main act={() => go("/house/class/circle")}>
              {t("circle")}
            </Button>
            <Button testid="to-homework" act={() => go("/house/class/homework")}>
              {t("homework")}
            </Button>
            <Button testid="to-name-cards" act={() => go("/print/names")}>
              {t("nameCards")}
            </Button>
            <Button testid="to-progress" act={() => go("/house/progress")}>
              {t("progress")}
            </Button>
          </div>
          <ul class="class-pupils" data-testid="class">
            {pupils.map((pupil) => (
              <li key={pupil.id}>
                <button
                  type="button"
                  class="house-button"
                  data-testid={`edit-${pupil.id}`}
                  aria-haspopup="dialog"
                  onClick={() => setEdited(pupil)}
                >
                  <Animal animal={pupil.animal} badge={pupil.badge} />
                  <span>{pupil.name}</span>
                </button>
              </li>
            ))}
          </ul>
        </section>
      )}
      {pupils.length > 0 && <Practise key={`practise ${chosen}`} pupils={pupils} />}
      <Paste key={`paste ${chosen}`} first={!pupils.length} saved={setSchool} />
      {edited && <Edit pupil={edited} school={school} saved={setSchool} close={() => setEdited(null)} />}
    </div>
  );
}
