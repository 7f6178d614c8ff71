import { Line } from "../../../ui/art/parts";

/** The warm-up's button: a pot with three knocks above it. */
export function Picture() {
  return (
    <svg class="icon" viewBox="0 0 40 40" aria-hidden="true">
      <path d="M6 19h28v12q0 7-7 7H13q-7 0-7-7z" fill="#d9503f" />
      <Line d="M2 25h4M34 25h4" colour="#a93628" width={4} />
      <ellipse cx="20" cy="19" rx="15" ry="4.5" fill="#ffc23c" stroke="#a93628" stroke-width="1.5" />
      {[9, 20, 31].map((x) => (
        <circle key={x} cx={x} cy={x === 20 ? 5 : 8} r="4" fill="#4a3222" />
      ))}
    </svg>
  );
}
