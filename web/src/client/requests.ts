import { type Sending, send } from "./host";

const PATIENCE_MS = 15_000;

/** A request that came to nothing. `code` is the server's, or "unreachable". */
export class Refusal extends Error {
  constructor(
    readonly code: string,
    message = "",
  ) {
    super(message);
  }
}

export const post = <Answer>(path: string, body: unknown) => request<Answer>(path, body);

/** Sends a request, and gives the answer if it is a success. Throws a `Refusal`. */
export async function accepted(path: string, sending: Sending): Promise<Response> {
  const response = await send(path, sending).catch(() => {
    throw new Refusal("unreachable");
  });
  if (response.ok) return response;
  const said = await response.json().catch(() => null);
  throw new Refusal(said?.code ?? "unknown", said?.message);
}

/** As `accepted`, for an answer in JSON. */
export async function answerTo<Answer>(path: string, sending: Sending): Promise<Answer> {
  const answer = await (await accepted(path, sending)).json().catch(() => null);
  if (!answer) throw new Refusal("unknown");
  return answer;
}

/** Posts `body`, or gets if there is none. Throws a `Refusal`. */
export function request<Answer>(
  path: string,
  body: unknown,
  token?: string,
  key?: string,
  more: Record<string, string> = {},
): Promise<Answer> {
  return answerTo(path, {
    method: body === undefined ? "GET" : "POST",
    headers: {
      "Content-Type": "application/json",
      ...(token && { Authorization: `Bearer ${token}` }),
      ...(key && { "X-Hayloft-Key": key }),
      ...more,
    },
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(PATIENCE_MS),
  });
}
