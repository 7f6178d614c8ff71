/** The page's own static files. They lie under Vite's `base`, which may be a sub-folder. */

export const assetAddress = (file: string) => `${import.meta.env.BASE_URL}assets/${encodeURIComponent(file)}`;
