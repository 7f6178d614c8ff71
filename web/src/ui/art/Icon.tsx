import { holdImage } from "../images";

/** A picture from the emoji set: `import egg from "~icons/fluent-emoji-flat/egg"`, then `<Icon svg={egg} />`. */
export function Icon({ svg, class: className = "" }: { svg: string; class?: string }) {
  return <img class={`icon ${className}`} src={iconUrl(svg)} alt="" draggable={false} />;
}

const urls = new Map<string, string>();

/** The picture as an address, for an `<image>` inside a drawing. It stays loaded from then on. */
export function iconUrl(svg: string): string {
  let url = urls.get(svg);
  if (!url) {
    const file = svg.includes("xmlns=")
      ? svg
      : svg.replace("<svg", '<svg xmlns="http://www.w3.org/2000/svg"');
    url = `data:image/svg+xml,${encodeURIComponent(file)}`;
    urls.set(svg, url);
    holdImage(url);
  }
  return url;
}
