import { useState } from "preact/hooks";
import child from "~icons/fluent-emoji-flat/child";
import phone from "~icons/fluent-emoji-flat/mobile-phone-with-arrow";
import robot from "~icons/fluent-emoji-flat/robot";
import { Animal } from "../../shared/players/Animal";
import { nameOf } from "../../shared/players/seats";
import type { Table } from "../../shared/table/table";
import { Icon } from "../../ui/art/Icon";
import { ON_SITE } from "../../ui/site";
import { HoldKnob } from "../../ui/widgets/HoldKnob";
import { tap } from "../../ui/widgets/knobs";
import { Sheet } from "../../ui/widgets/Sheet";
import { Invite } from "./Invite";
import { SitKnob } from "./Pick";
import { t } from "./text";

/** In a game that stands still: any open seat and, behind a hold, the host's QR code and say over the seats. */
export function Seats({ table }: { table: Table }) {
  const [open, setOpen] = useState(false);
  const title = t(ON_SITE ? "standIn" : "devices");
  return (
    <>
      <SitKnob table={table} />
      {table.info.host && (
        <HoldKnob
          label={t("hold", { title })}
          tip={t("hold.tip")}
          testid="devices"
          onHeld={() => setOpen(true)}
        >
          <Icon svg={ON_SITE ? robot : phone} />
        </HoldKnob>
      )}
      {open && (
        <Sheet title={title} onClose={() => setOpen(false)}>
          {!ON_SITE && <Invite table={table} />}
          {table.seats.map((who, seat) =>
            (!who.bot && !who.open) || who.reserved ? (
              <fieldset key={who.animal} class="join-seat" aria-label={nameOf(who)}>
                <Animal animal={who.animal} bot={who.bot} />
                <span>
                  <b>{nameOf(who)}</b>
                  <small data-testid={`state-${seat}`}>
                    {t(who.bot ? "is.bot" : who.open ? "is.open" : who.away ? "is.away" : "is.here")}
                  </small>
                </span>
                <div class="join-choices">
                  <button
                    type="button"
                    class="join-choice"
                    data-testid={`robot-${seat}`}
                    {...tap(() => table.control(who.bot ? "hand_back" : "stand_in", { seat }))}
                  >
                    <Icon svg={who.bot ? child : robot} />
                    {t(who.bot ? "handBack" : "standIn")}
                  </button>
                  {!ON_SITE && (
                    <button
                      type="button"
                      class="join-choice"
                      data-testid={`reopen-${seat}`}
                      aria-disabled={who.open}
                      {...tap(() => table.control("reopen", { seat }))}
                    >
                      <Icon svg={phone} />
                      {t("reopen")}
                    </button>
                  )}
                </div>
              </fieldset>
            ) : null,
          )}
        </Sheet>
      )}
    </>
  );
}
