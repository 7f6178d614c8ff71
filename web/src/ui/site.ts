/** True on the static site, where Python runs in this browser and no other device can join. */
export const ON_SITE: boolean = import.meta.env.SITE ?? false;
