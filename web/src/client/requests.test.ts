import { expect, test, vi } from "vitest";
import { recall } from "../ui/store";
import { house } from "./grown-ups";
import { send } from "./host";
import { houseKey, keepKey } from "./key";
import { request } from "./requests";
import { keepToken, tokenFor, unfinishedGames } from "./tables";

vi.mock("./host");
const host = vi.mocked(send);

test("a request is a GET without a body, and a POST with one", async () => {
  host.mockImplementation(async () => Response.json({ fine: true }));
  expect(await request("/api/a", undefined)).toEqual({ fine: true });
  await request("/api/b", { n: 1 }, "secret");
  expect(host.mock.calls).toMatchObject([
    ["/api/a", { method: "GET" }],
    ["/api/b", { method: "POST", body: '{"n":1}', headers: { Authorization: "Bearer secret" } }],
  ]);
});

test.each([
  ["no_table", async () => Response.json({ code: "no_table", message: "gone" }, { status: 404 })],
  ["unknown", async () => new Response("Bad gateway", { status: 502 })],
  ["unknown", async () => new Response("<html>Sign in to the Wi-Fi")],
  ["unreachable", () => Promise.reject(new TypeError("offline"))],
])("a failure is a refusal with the code %s", async (code, answer) => {
  host.mockImplementation(answer);
  await expect(request("/api/a", undefined)).rejects.toMatchObject({ code });
});

test("a key that no longer fits is dropped, but not one that came in the meantime", async () => {
  host.mockImplementation(async () => Response.json({ code: "bad_key" }, { status: 403 }));
  keepKey("old");
  const asked = house("lists");
  keepKey("new");
  await expect(asked).rejects.toMatchObject({ code: "bad_key" });
  expect(houseKey.value).toBe("new");
  await expect(house("lists")).rejects.toMatchObject({ code: "bad_key" });
  expect(houseKey.value).toBe("");
});

test("only the tokens of the oldest finished tables are dropped", async () => {
  for (const code of ["PLAYING", "UNKNOWN", ...Array.from({ length: 52 }, (_, n) => `T${n}`)])
    keepToken(code, "t");
  host.mockImplementation(async (_, sending) => {
    const codes = Object.keys(JSON.parse(String(sending?.body)).tables).filter((code) => code !== "UNKNOWN");
    const stageOf = (code: string) => (code === "PLAYING" ? "playing" : "over");
    return Response.json(
      codes.map((code) => ({ code, stage: stageOf(code), updated: Number(code.slice(1)) || 0 })),
    );
  });
  expect((await unfinishedGames()).games.map(({ code }) => code)).toEqual(["PLAYING"]);
  expect(host).toHaveBeenCalledTimes(2);
  expect(["PLAYING", "UNKNOWN", "T0", "T1", "T2"].filter(tokenFor)).toEqual(["PLAYING", "UNKNOWN", "T2"]);
  expect(recall("finished", [])).toHaveLength(50);
});
