import type { KnownChild } from "../../../client/messages.gen";
import { Animal } from "../../../shared/players/Animal";
import { nameOf } from "../../../shared/players/seats";
import { language } from "../../../ui/language";
import { t } from "./text";
import "./children.css";

/** A child's name, with what tells them from a namesake. */
export function Record({ known: { child, rounds, seen } }: { known: KnownChild }) {
  const date = seen && new Date(seen * 1000).toLocaleDateString(language.value, { dateStyle: "medium" });
  const facts = [
    child.group || t(child.listed ? "listed" : "unlisted"),
    t("rounds", { count: rounds }),
    date,
  ];
  return (
    <>
      <Animal animal={child.animal} badge={child.badge} class="record-animal" />
      <span>
        <b>
          <bdi>{nameOf(child)}</bdi>
        </b>
        <small>{facts.filter(Boolean).join(" · ")}</small>
      </span>
    </>
  );
}
