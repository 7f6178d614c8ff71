import { expect, onTestFinished, test, vi } from "vitest";
import { assetAddress } from "./assets";

test.each(["/", "/school/hayloft/", "./"])("a static file lies under the base %s", (base) => {
  vi.stubEnv("BASE_URL", base);
  onTestFinished(() => void vi.unstubAllEnvs());
  expect(assetAddress("../a b.svg")).toBe(`${base}assets/..%2Fa%20b.svg`);
});
