import { Line } from "./parts";

/** The red barn with hay in its loft, 200 × 180, for use inside a larger drawing. */
export function BarnShapes() {
  return (
    <>
      <path d="M20 180V84l22-48 58-24 58 24 22 48v96z" fill="#d9503f" />
      <Line d="M40 60v118M60 36v142M140 36v142M160 60v118M80 28v80M120 28v80" colour="#c64334" width={2} />
      <path d="M20 100V84l22-48 58-24 58 24 22 48v16l-27-54-53-21-53 21z" fill="#b53b2e" />
      <Line d="M11 92 39 33l61-25 61 25 28 59" colour="#7d4d35" width={13} />
      <rect x="80" y="46" width="40" height="42" rx="12" fill="#6b3a28" stroke="#fff8e7" stroke-width="5" />
      <rect x="84" y="66" width="32" height="20" rx="5" fill="#f7d272" />
      <Line d="M87 72h9M103 75h10M89 80h12" colour="#e0a93c" width={1.5} />
      <Line d="M93 67v18M107 67v18" colour="#b9771c" width={2} />
      <path d="M60 112h80v66H60z" fill="#b53b2e" />
      <Line d="M60 177v-65h80v65zM100 112v65L60 112m0 65 40-65 40 65m0-65-40 65" colour="#fff8e7" width={5} />
    </>
  );
}
