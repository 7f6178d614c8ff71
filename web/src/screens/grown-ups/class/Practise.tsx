import { useEffect, useState } from "preact/hooks";
import { house } from "../../../client/grown-ups";
import type { Invitation, Pupil } from "../../../client/messages.gen";
import type { Refusal } from "../../../client/requests";
import { language } from "../../../ui/language";
import { go } from "../../../ui/router";
import { ON_SITE } from "../../../ui/site";
import { byName } from "../../join/Pupils";
import { InvitationSheet } from "../Invitation";
import { Trouble } from "./Trouble";
import { t } from "./text";

interface Opened {
  token: string;
  invitation: Invitation;
}

/** Starts a practice, here or on another device. */
export function Practise({ pupils }: { pupils: Pupil[] }) {
  const [lists, setLists] = useState<{ id: string; name: string }[]>([]);
  const [deck, setDeck] = useState("pantry");
  const [child, setChild] = useState("");
  const [handed, setHanded] = useState<Opened | null>(null);
  const [refusal, setRefusal] = useState<Refusal | null>(null);
  useEffect(() => {
    house<typeof lists>("lists").then(setLists, setRefusal);
  }, []);

  function open(then: (opened: Opened) => void) {
    setRefusal(null);
    house<Opened>("practice", "POST", { deck, language: language.value, child: child || null }).then(
      then,
      setRefusal,
    );
  }

  return (
    <section class="house-card">
      <h2>{t("practise")}</h2>
      <p>{t("practise.note")}</p>
      <div class="class-practise">
        <label>
          <b>{t("who")}</b>
          <select
            data-testid="practise-child"
            value={child}
            onChange={(event) => setChild(event.currentTarget.value)}
          >
            <option value="">{t("anyone")}</option>
            {byName(pupils).map(({ id, name }) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </select>
        </label>
        <label>
          <b>{t("words")}</b>
          <select
            data-testid="practise-deck"
            value={deck}
            onChange={(event) => setDeck(event.currentTarget.value)}
          >
            <option value="pantry">{t("pantry")}</option>
            <option value="classic">{t("classic")}</option>
            {lists.map(({ id, name }) => (
              <option key={id} value={`list:${id}`}>
                {name}
              </option>
            ))}
          </select>
        </label>
        <button
          type="button"
          class="house-button class-go"
          data-testid="practise-here"
          onClick={() => open(({ token }) => go(`/practise/${token}`))}
        >
          {t("here")}
        </button>
        {!ON_SITE && (
          <button
            type="button"
            class="house-button"
            data-testid="practise-there"
            onClick={() => open(setHanded)}
          >
            {t("there")}
          </button>
        )}
      </div>
      <Trouble refusal={refusal} />
      {handed && (
        <InvitationSheet
          {...handed.invitation}
          title={t("there")}
          note={t("scan")}
          onClose={() => setHanded(null)}
        />
      )}
    </section>
  );
}
