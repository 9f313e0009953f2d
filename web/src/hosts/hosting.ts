/** How this page was delivered. `alkort site` rewrites the tag, so knowing takes no request. */
const tag = document.querySelector<HTMLMetaElement>('meta[name="alkort-hosting"]');

/** Whether `api/` answers beside the page, as it does under `alkort serve` and not on a static host. */
export const hasServer: boolean = tag?.content === 'server';

/** Where a static site sends people for live play. It ends in a slash. */
export const liveServerUrl: string | null = tag?.dataset['liveServer'] ?? null;

/** The build that a page belongs to. It is empty for a page that is not ours. */
export const versionOf = (page: Document): string =>
  page.querySelector<HTMLMetaElement>('meta[name="alkort-version"]')?.content ?? '';

export const version: string = versionOf(document);
