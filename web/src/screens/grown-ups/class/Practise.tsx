import { useState } from "preact/hooks";
import { house } from "../../../client/grown-ups";
import type { Invitation, Pupil } from "../../../client/messages.gen";
import type { Refusal } from "../../../client/requests";
import { group } from "../../../shared/players/groups";
import { language } from "../../../ui/language";
import { go } from "../../../ui/router";
import { ON_SITE } from "../../../ui/site";
import { options, Select } from "../controls";
import { InvitationSheet } from "../Invitation";
import { DeckField } from "./fields";
import { Trouble } from "./Trouble";
import { t } from "./text";

interface Opened {
  token: string;
  invitation: Invitation;
}

/** Starts a practice, here or on another device. */
export function Practise({ pupils }: { pupils: Pupil[] }) {
  const [deck, setDeck] = useState("pantry");
  const [child, setChild] = useState("");
  const [handed, setHanded] = useState<Opened | null>(null);
  const [refusal, setRefusal] = useState<Refusal | null>(null);

  function open(then: (opened: Opened) => void) {
    setRefusal(null);
    house<Opened>("practice", "POST", {
      deck,
      language: language.value,
      child: child || null,
      group: group.value,
    }).then(then, setRefusal);
  }

  return (
    <section class="house-card">
      <h2>{t("practise")}</h2>
      <p>{t("practise.note")}</p>
      <div class="house-fields">
        <Select label={t("who")} testid="practise-child" value={child} change={setChild}>
          <option value="">{t("anyone")}</option>
          {options(pupils.map(({ id, name }) => [id, name]))}
        </Select>
        <DeckField testid="practise-deck" value={deck} change={setDeck} />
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
