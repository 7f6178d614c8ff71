import { expect, test } from "vitest";
import { backupIsDue, backups, noteRequest } from "./backups";

const DAY = 86_400_000;
const dueOn = (day: number) => backupIsDue(backups.value, day * DAY);

test("a backup is due for the first work at once, and for later work after a week", () => {
  noteRequest("POST", "/api/tables", DAY);
  noteRequest("POST", "/api/house/class/preview", DAY);
  expect(dueOn(30)).toBe(false);
  noteRequest("POST", "/api/house/class", DAY);
  expect(dueOn(1)).toBe(true);
  noteRequest("GET", "/api/house/backup", 2 * DAY);
  expect(dueOn(30)).toBe(false);
  noteRequest("PUT", "/api/house/lists/a", 30 * DAY);
  noteRequest("PUT", "/api/house/lists/a", 35 * DAY);
  expect([dueOn(36), dueOn(37)]).toEqual([false, true]);
});
