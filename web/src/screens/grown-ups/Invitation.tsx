import { useState } from "preact/hooks";
import { Qr } from "../join/Invite";
import "../join/join.css";
import type { Invitation } from "../../client/messages.gen";
import { Sheet } from "../../ui/widgets/Sheet";
import { t as joinText } from "../join/text";
import { t } from "./text";

/** A QR code to scan, with the computer's other addresses on offer. */
export function InvitationSheet(
  props: Invitation & { code?: string; title?: string; note?: string; onClose(): void },
) {
  const [chosen, setChosen] = useState(0);
  return (
    <Sheet title={props.title ?? t("invite")} onClose={props.onClose}>
      <div class="invite" data-trouble={!props.reachable}>
        <Qr rows={props.addresses[chosen]?.qr ?? []} />
        {props.code && <b class="join-code">{props.code}</b>}
        <select
          aria-label={joinText("address")}
          onChange={(event) => setChosen(event.currentTarget.selectedIndex)}
        >
          {props.addresses.map(({ url }) => (
            <option key={url}>{new URL(url).host}</option>
          ))}
        </select>
        <p>{props.reachable ? (props.note ?? joinText("scan")) : joinText("loopback")}</p>
      </div>
    </Sheet>
  );
}
