import { useEffect, useRef, useState } from "preact/hooks";

/** Whether a file hangs over the page. */
export function useDrop(take: (file: File) => void): boolean {
  const [over, setOver] = useState(false);
  const latest = useRef(take);
  latest.current = take;
  useEffect(() => {
    const kinds = ["dragover", "dragleave", "drop"] as const;
    function handle(event: DragEvent) {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setOver(event.type === "dragover");
      if (event.type !== "drop" || document.querySelector("dialog[open]")) return;
      for (const file of event.dataTransfer.files) latest.current(file);
    }
    for (const kind of kinds) addEventListener(kind, handle);
    return () => {
      for (const kind of kinds) removeEventListener(kind, handle);
    };
  }, []);
  return over;
}
