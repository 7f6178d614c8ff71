import { useEffect, useState } from "preact/hooks";
import { download, house } from "../../client/grown-ups";
import type { GamesPage, Invitation, Summary } from "../../client/messages.gen";
import type { Refusal } from "../../client/requests";
import { keepToken, tokenFor } from "../../client/tables";
import { gameById } from "../../games";
import { Animal } from "../../shared/players/Animal";
import { nameOf } from "../../shared/players/seats";
import { language } from "../../ui/language";
import { go } from "../../ui/router";
import { ON_SITE } from "../../ui/site";
import { Sheet } from "../../ui/widgets/Sheet";
import { Failure, Tick } from "./controls";
import { InvitationSheet } from "./Invitation";
import { t } from "./text";

type Question = { kind: "delete" | "host"; code: string; resultsToo?: boolean };

/** Every game that this computer has saved. */
export default function Games() {
  const [listing, setListing] = useState<GamesPage | null>(null);
  const [problem, setProblem] = useState<Refusal | null>(null);
  const [question, ask] = useState<Question | null>(null);
  const [invited, setInvited] = useState<(Invitation & { code: string }) | null>(null);
  const invite = (code: string) =>
    house<Invitation>(`games/${code}/invitation`).then((found) => setInvited({ ...found, code }));
  const attempt = (work: Promise<unknown>) => void work.then(() => setProblem(null), setProblem);
  const turnTo = (page: number) => house<GamesPage>(`games?page=${page}`).then(setListing);
  useEffect(() => attempt(turnTo(0)), []);

  async function agree({ kind, code, resultsToo }: Question) {
    ask(null);
    if (kind === "delete") {
      await house(`games/${code}${resultsToo ? "" : "?keep=results"}`, "DELETE");
      return turnTo(listing?.page ?? 0);
    }
    const { token } = await house<{ token: string }>(`games/${code}/host`, "POST", { token: tokenFor(code) });
    keepToken(code, token);
    go(`/t/${code}`);
  }

  const rounds = (question?.kind === "delete" && listing?.rounds[question.code]) || 0;
  const asker = (kind: Question["kind"], code: string) => (
    <Action name={kind} code={code} act={() => ask({ kind, code })} />
  );
  return (
    <>
      {problem && <Failure refusal={problem} />}
      {listing && !listing.games.length && !listing.damaged.length && <p class="house-card">{t("none")}</p>}
      <ul class="house-games">
        {listing?.games.map((summary) => {
          const { code, game, stage } = summary;
          return (
            <li key={code} class="house-card" data-testid={`saved-${code}`}>
              <About summary={summary} />
              <div class="house-actions">
                {stage === "over" && <Action name="replay" code={code} act={() => go(`/replay/${code}`)} />}
                {stage === "over" ? (
                  <Action
                    name="record"
                    code={code}
                    act={() => attempt(download(`/api/house/games/${code}/record`, `${game}-${code}.json`))}
                  />
                ) : (
                  <>
                    {!ON_SITE && <Action name="invite" code={code} act={() => attempt(invite(code))} />}
                    {asker("host", code)}
                  </>
                )}
                {asker("delete", code)}
              </div>
            </li>
          );
        })}
        {listing?.damaged.map((code) => (
          <li key={code} class="house-card">
            <p class="house-about">{t("damaged", { code })}</p>
            {asker("delete", code)}
          </li>
        ))}
      </ul>
      {listing && listing.pages > 1 && (
        <div class="house-pages">
          <button
            type="button"
            class="house-button"
            disabled={!listing.page}
            onClick={() => attempt(turnTo(listing.page - 1))}
          >
            {t("newer")}
          </button>
          <span role="status">{t("page", { page: listing.page + 1, pages: listing.pages })}</span>
          <button
            type="button"
            class="house-button"
            disabled={listing.page + 1 === listing.pages}
            onClick={() => attempt(turnTo(listing.page + 1))}
          >
            {t("older")}
          </button>
        </div>
      )}
      <div class="house-pages">
        <Action name="replayFile" code="open" act={() => go("/replay")} />
      </div>
      {invited && <InvitationSheet {...invited} onClose={() => setInvited(null)} />}
      {question && (
        <Sheet asks title={`${t(question.kind)} · ${question.code}`} onClose={() => ask(null)}>
          <p>{t(`${question.kind}.note`)}</p>
          {rounds > 0 && (
            <Tick
              testid="delete-results"
              ticked={!!question.resultsToo}
              change={(resultsToo) => ask({ ...question, resultsToo })}
            >
              <span>
                <b>{t("results", { count: rounds })}</b>
                <small>{t(question.resultsToo ? "results.go" : "results.stay")}</small>
              </span>
            </Tick>
          )}
          <div class="house-actions">
            <Action name={question.kind} code="confirm" act={() => attempt(agree(question))} />
            <Action name="cancel" code="question" act={() => ask(null)} />
          </div>
        </Sheet>
      )}
    </>
  );
}

function Action(props: {
  name: Question["kind"] | "invite" | "record" | "replay" | "replayFile" | "cancel";
  code: string;
  act(): void;
}) {
  return (
    <button
      type="button"
      class="house-button"
      data-danger={props.name === "delete"}
      data-testid={`${props.name}-${props.code}`}
      onClick={props.act}
    >
      {t(props.name)}
    </button>
  );
}

function About({ summary: { code, game: id, seats, stage, updated } }: { summary: Summary }) {
  const game = gameById(id);
  const date = new Date(updated * 1000).toLocaleString(language.value, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  return (
    <>
      <span class="cover" aria-hidden="true">
        {game && <game.Cover />}
      </span>
      <div class="house-about">
        <h2>{game?.title() ?? id}</h2>
        <p class="house-players">
          {seats
            .filter((seat) => !seat.open)
            .map((seat) => (
              <span key={seat.animal}>
                <Animal animal={seat.animal} bot={seat.bot} />
                <bdi>{nameOf(seat)}</bdi>
              </span>
            ))}
        </p>
        <small>
          <b data-stage={stage}>{t(`stage.${stage}`)}</b> {date} · {code}
        </small>
      </div>
    </>
  );
}
