import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";

/** Draws a component once its file has come. A failure goes to the error boundary. `load` is read once. */
export function Lazy({ load }: { load(): Promise<{ default: ComponentType }> }) {
  const [state, setState] = useState<{ default?: ComponentType; fault?: unknown }>({});
  useEffect(() => {
    load().then(setState, (fault) => setState({ fault }));
  }, []);
  if (state.fault) throw state.fault;
  return state.default ? <state.default /> : null;
}
