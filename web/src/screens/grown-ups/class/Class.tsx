import { useEffect, useState } from "preact/hooks";
import { house } from "../../../client/grown-ups";
import type { Pupil } from "../../../client/messages.gen";
import type { Refusal } from "../../../client/requests";
import { Animal } from "../../../shared/players/Animal";
import { go } from "../../../ui/router";
import { byName } from "../../join/Pupils";
import { Edit } from "./Edit";
import { Paste } from "./Paste";
import { Practise } from "./Practise";
import { Trouble } from "./Trouble";
import { t } from "./text";
import "./class.css";

/** The class list, and the way into practice. */
export default function Class() {
  const [pupils, setPupils] = useState<Pupil[] | null>(null);
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const [edited, setEdited] = useState<Pupil | null>(null);
  useEffect(() => {
    house<{ children: Pupil[] }>("class").then(({ children }) => setPupils(children), setRefusal);
  }, []);
  if (!pupils)
    return (
      <div class="class-tab">
        <Trouble refusal={refusal} />
      </div>
    );
  return (
    <div class="class-tab">
      {pupils.length > 0 && (
        <section class="house-card">
          <h2>{t("count", { count: pupils.length })}</h2>
          <p>{t("about")}</p>
          <ul class="class-pupils" data-testid="class">
            {byName(pupils).map((pupil) => (
              <li key={pupil.id}>
                <button
                  type="button"
                  class="house-button"
                  data-testid={`edit-${pupil.id}`}
                  aria-haspopup="dialog"
                  onClick={() => setEdited(pupil)}
                >
                  <Animal animal={pupil.animal} />
                  <span>{pupil.name}</span>
                </button>
              </li>
            ))}
          </ul>
          <button
            type="button"
            class="house-button"
            data-testid="to-progress"
            onClick={() => go("/house/progress")}
          >
            {t("progress")}
          </button>
        </section>
      )}
      {pupils.length > 0 && <Practise pupils={pupils} />}
      <Paste first={!pupils.length} saved={setPupils} />
      {edited && <Edit pupil={edited} saved={setPupils} close={() => setEdited(null)} />}
    </div>
  );
}
