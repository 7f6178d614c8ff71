import { useEffect, useState } from "preact/hooks";
import type { Invitation } from "../../client/messages.gen";
import type { Table } from "../../shared/table/table";
import { invitation } from "./api";
import { t } from "./text";

const LONELY_MS = 60_000;
const RETRY_MS = 3000;
/** The white border that a scanner needs, in squares. */
const MARGIN = 4;

/** The QR code and the short code, and what to try when nobody comes. */
export function Invite({ table, full }: { table: Table; full?: boolean }) {
  const { code } = table.info;
  const alone = !full && (table.latest.devices ?? 0) < 2;
  const [found, setFound] = useState<Invitation | null>(null);
  const [chosen, setChosen] = useState(0);
  const [lonely, setLonely] = useState(false);

  // Asked again and again, as the address changes when the computer joins a hotspot.
  useEffect(() => {
    const ask = () => invitation(code).then(setFound, () => {});
    void ask();
    const timer = setInterval(ask, found ? 5 * RETRY_MS : RETRY_MS);
    return () => clearInterval(timer);
  }, [code, !found]);

  useEffect(() => {
    setLonely(false);
    if (!alone) return;
    const timer = setTimeout(() => setLonely(true), LONELY_MS);
    return () => clearTimeout(timer);
  }, [alone]);

  const address = found?.addresses[chosen] ?? found?.addresses[0];
  const trouble = found && !found.reachable ? "loopback" : lonely ? "lonely" : null;
  return (
    <div class="invite" data-trouble={!!trouble}>
      {address && <Qr rows={address.qr} />}
      <b class="join-code" data-testid="code">
        {code}
      </b>
      {found && found.addresses.length > 1 ? (
        <select
          aria-label={t("address")}
          value={chosen}
          onChange={(event) => setChosen(event.currentTarget.selectedIndex)}
        >
          {found.addresses.map(({ url }, index) => (
            <option key={url} value={index}>
              {new URL(url).host}
            </option>
          ))}
        </select>
      ) : (
        address && <span data-testid="address">{new URL(address.url).host}</span>
      )}
      <p role="status" data-testid={trouble ?? "scan"}>
        {t(trouble ?? (full ? "scan.full" : "scan"))}
      </p>
    </div>
  );
}

export function Qr({ rows }: { rows: string[] }) {
  const side = rows.length + 2 * MARGIN;
  const squares = rows.flatMap((row, y) =>
    [...row].map((dark, x) => (dark === "1" ? `M${x + MARGIN} ${y + MARGIN}h1v1h-1z` : "")),
  );
  return (
    <svg class="invite-qr" data-testid="qr" viewBox={`0 0 ${side} ${side}`} role="img" aria-label={t("qr")}>
      <path d={squares.join("")} shape-rendering="crispEdges" />
    </svg>
  );
}
