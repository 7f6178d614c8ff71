import { useLayoutEffect, useState } from "preact/hooks";
import { assetAddress } from "../../client/assets";
import { addressOfMedia, isMedia } from "../../client/media";

/** The address of a file that `picture-set.js` wrote. */
export const iconAddress = (name: string) => assetAddress(`${name}.${import.meta.env.PICTURE_STAMP}.svg`);

/** Where the picture for an icon's name or a `media:ID` is. A photo's address may come later. */
export function addressOf(picture: string): string | Promise<string> {
  return isMedia(picture) ? addressOfMedia(picture) : iconAddress(picture);
}

/** A picture's address: undefined while it is on its way, and "" if there is none. */
export function useAddress(picture: string): string | undefined {
  const [late, setLate] = useState({ picture: "", address: "" });
  const address = late.picture === picture ? late.address : picture && addressOf(picture);
  useLayoutEffect(() => {
    if (typeof address === "string") return;
    let wanted = true;
    void address.catch(() => "").then((found) => wanted && setLate({ picture, address: found }));
    return () => {
      wanted = false;
    };
  }, [picture, address]);
  return typeof address === "string" ? address : undefined;
}
