import { useEffect, useState } from "preact/hooks";
import { house } from "../../../client/grown-ups";
import type { Batch, Level, Pupil } from "../../../client/messages.gen";
import { HOMEWORK_WORDS } from "../../../client/numbers.gen";
import type { Refusal } from "../../../client/requests";
import { language } from "../../../ui/language";
import { addressOfRoute } from "../../../ui/router";
import { ON_SITE } from "../../../ui/site";
import { recall, remember } from "../../../ui/store";
import { ChildrenField, DeckField, LevelField } from "../class/fields";
import { Trouble } from "../class/Trouble";
import { Button } from "../controls";
import { HandIn } from "./HandIn";
import { SetCard } from "./SetCard";
import { t } from "./text";
import "./homework.css";

const OWN_SITE = ON_SITE ? (addressOfRoute("/").split("#")[0] ?? "") : "";

/** Takes results in, shows the homework that these pupils have, and sets more. */
export function Homework({ pupils }: { pupils: Pupil[] }) {
  const [batches, setBatches] = useState<Batch[] | null>(null);
  const [setting, setSetting] = useState(false);
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const load = () => house<Batch[]>("homework").then(setBatches, setRefusal);
  useEffect(() => void load(), []);
  if (!batches) return <Trouble refusal={refusal} />;
  const theirs = batches.filter(({ slips }) =>
    slips.some(({ pupil }) => pupils.some(({ id }) => id === pupil.id)),
  );
  return (
    <>
      {setting || !theirs.length ? (
        <NewHomework
          pupils={pupils}
          lastSite={batches[0]?.site}
          done={() => load().then(() => setSetting(false))}
        />
      ) : (
        <div>
          <Button testid="new-homework" act={() => setSetting(true)}>
            {t("new")}
          </Button>
        </div>
      )}
      {theirs[0] && <SetCard key={theirs[0].id} batch={theirs[0]} />}
      {batches.length > 0 && <HandIn taken={load} />}
      {theirs.slice(1).map((batch) => (
        <SetCard key={batch.id} batch={batch} />
      ))}
      <Trouble refusal={refusal} />
    </>
  );
}

function NewHomework(props: { pupils: Pupil[]; lastSite: string | undefined; done(): Promise<void> }) {
  const [deck, setDeck] = useState("pantry");
  const [level, setLevel] = useState<Level>("know");
  const [out, setOut] = useState<string[]>([]);
  const [site, setSite] = useState(props.lastSite ?? recall("site", OWN_SITE));
  const [busy, setBusy] = useState(false);
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  const children = props.pupils.map(({ id }) => id).filter((id) => !out.includes(id));

  function set() {
    setBusy(true);
    house<Batch>("homework", "POST", { deck, level, children, site, language: language.value })
      .then((batch) => {
        remember("site", batch.site);
        return props.done();
      }, setRefusal)
      .finally(() => setBusy(false));
  }

  return (
    <section class="house-card">
      <h2>{t("new")}</h2>
      <p>{t("new.note", { count: HOMEWORK_WORDS })}</p>
      <div class="house-fields">
        <DeckField testid="homework-deck" value={deck} change={setDeck} />
        <LevelField task="word" testid="homework-level" value={level} change={setLevel} />
      </div>
      <div class="house-fields">
        <label class="house-field">
          <b>{t("site")}</b> <small>{t(ON_SITE ? "site.own" : "site.note")}</small>
          <input
            data-testid="homework-site"
            inputMode="url"
            autocapitalize="off"
            placeholder="https://"
            value={site}
            onInput={(event) => setSite(event.currentTarget.value)}
          />
        </label>
      </div>
      <p>{t("children")}</p>
      <ChildrenField pupils={props.pupils} testid="gets" value={out} change={setOut} />
      <Button testid="set-homework" main disabled={busy || !children.length || !site.trim()} act={set}>
        {t("set", { count: children.length })}
      </Button>
      <Trouble refusal={refusal} />
    </section>
  );
}
