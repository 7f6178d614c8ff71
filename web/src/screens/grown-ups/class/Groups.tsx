import { useState } from "preact/hooks";
import { house } from "../../../client/grown-ups";
import type { Pupil } from "../../../client/messages.gen";
import { MOST_NAME } from "../../../client/numbers.gen";
import type { Refusal } from "../../../client/requests";
import { chooseGroup, group, groupsOf } from "../../../shared/players/groups";
import { Sheet } from "../../../ui/widgets/Sheet";
import { Button, options, Select } from "../controls";
import { Trouble } from "./Trouble";
import { t } from "./text";

export function GroupSelect(props: {
  names: string[];
  value: string;
  change(name: string): void;
  testid: string;
}) {
  return (
    <Select label={t("group")} {...props}>
      {options(props.names.map((name) => [name, name || t("group.first")]))}
    </Select>
  );
}

/** Chooses, adds and renames classes. A new one is stored with its first child. */
export function Groups({ school, saved }: { school: Pupil[]; saved(school: Pupil[]): void }) {
  const [asking, ask] = useState<"new" | "rename" | null>(null);
  const [typed, setTyped] = useState("");
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const names = groupsOf([...school, { group: group.value }]);
  const name = typed.normalize().trim().replace(/\s+/g, " ");

  function open(what: "new" | "rename") {
    setTyped(what === "new" ? "" : group.value);
    setRefusal(null);
    ask(what);
  }
  async function save() {
    if (!name) return;
    if (asking === "rename") {
      const asked = { old: group.value, new: name };
      saved((await house<{ children: Pupil[] }>("class/rename", "POST", asked)).children);
    }
    chooseGroup(name);
    ask(null);
  }

  return (
    <div class="house-fields class-groups">
      {(names.length > 1 || group.value) && (
        <GroupSelect testid="group" names={names} value={group.value} change={chooseGroup} />
      )}
      <Button testid="rename-group" act={() => open("rename")}>
        {t(group.value ? "group.rename" : "group.name")}
      </Button>
      <Button testid="new-group" act={() => open("new")}>
        {t("group.new")}
      </Button>
      {asking && (
        <Sheet asks title={t(`group.${asking}`)} onClose={() => ask(null)}>
          <form
            class="house-fields"
            onSubmit={(event) => {
              event.preventDefault();
              save().catch(setRefusal);
            }}
          >
            <label class="house-field">
              <b>{t("group")}</b>
              <input
                data-testid="group-name"
                value={typed}
                maxLength={MOST_NAME}
                autofocus
                onInput={(event) => setTyped(event.currentTarget.value)}
              />
            </label>
            <button type="submit" class="house-button" data-main data-testid="save-group" disabled={!name}>
              {t("save")}
            </button>
          </form>
          <Trouble refusal={refusal} />
        </Sheet>
      )}
    </div>
  );
}
