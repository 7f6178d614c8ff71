import { expect, test, vi } from "vitest";
import { addressOfRoute, go, onHandedOver, path } from "./router";

test("going to a route changes the address and tells the watchers", () => {
  const watcher = vi.fn();
  const stop = path.watch(watcher);
  go("/new/moos-code");
  stop();
  expect([path.value, location.href]).toEqual(["/new/moos-code", "http://hayloft.test/new/moos-code"]);
  expect(watcher).toHaveBeenCalledOnce();
});

test("a route that replaces another adds no step for the back button", () => {
  const push = vi.spyOn(history, "pushState");
  go("/t/ABCD", { replace: true });
  expect(push).not.toHaveBeenCalled();
  go("/house");
  expect(push).toHaveBeenCalledOnce();
});

test("the back button shows the route of the address", () => {
  go("/house");
  location.href = addressOfRoute("/replay/ABCD");
  dispatchEvent(new Event("popstate"));
  expect(path.value).toBe("/replay/ABCD");
});

test("a value after the # is taken once and leaves the address", () => {
  const take = vi.fn();
  location.href = "http://hayloft.test/house?a=1#key=one-1";
  onHandedOver("key", take);
  expect(location.href).toBe("http://hayloft.test/house?a=1");

  for (const hash of ["#other=x", "#key=", "#key=two"]) {
    location.hash = hash;
    dispatchEvent(new Event("hashchange"));
  }
  expect(take.mock.calls).toEqual([["one-1"], ["two"]]);
});
