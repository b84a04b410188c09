import { parseJson } from '@recreo/core/authoring';
import { h, type ButtonOptions } from '@recreo/elements/authoring';
import { icons } from '@recreo/elements/shared';
import { openDialog } from './dialog';
import { language } from './language';
import { notify } from './notices';
import { common } from './words';

/** Values for a query string. `undefined` leaves one out. */
export type LinkParameters = Readonly<Record<string, string | number | boolean | undefined>>;

/** A value of this page's query string, such as `seed`. An empty one counts as missing. */
export function linkParameter(name: string): string | undefined {
  const value = new URLSearchParams(location.search).get(name);
  return value === null || value === '' ? undefined : value;
}

/** A link's `variant`: a ready one by its name, or JSON. Other text is left for the engine to refuse. */
export function parseVariant(text: string, ready: Readonly<Record<string, unknown>>): unknown {
  if (Object.hasOwn(ready, text)) return ready[text];
  return text.startsWith('{') ? parseJson(text, 'invalid-options') : text;
}

/** Changes the query string without loading the page again. */
export function setLinkParameters(parameters: LinkParameters): void {
  history.replaceState(history.state, '', withParameters(new URL(location.href), parameters));
}

/** Drops all but the language, since a reload would otherwise leave a new game for the link's. */
export function forgetLink(): void {
  const names = [...new URLSearchParams(location.search).keys()].filter((name) => name !== 'lang');
  if (names.length > 0)
    setLinkParameters(Object.fromEntries(names.map((name) => [name, undefined])));
}

/** A relative link to another page of the arcade, which passes on a language given by link. */
export function pageLink(page: string): string {
  const lang = language();
  return `${page}.html${linkParameter('lang') === undefined ? '' : `?lang=${lang}`}`;
}

/** Copies a link, or shows it where copying is not allowed. */
export async function copyLink(href: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(href);
    notify(() => common().linkCopied);
  } catch {
    const title = () => common().linkToGame;
    await openDialog({
      title,
      body: [h('input', { readonly: true, value: href, 'aria-label': title })],
    });
  }
}

/** The menu item that copies a link to the game on the screen, if a link can describe it. */
export function linkItem(describeShown: () => LinkParameters | undefined): ButtonOptions {
  return {
    label: () => common().copyLink,
    icon: icons.link,
    disabled: () => !describeShown(),
    onClick() {
      const page = new URL(location.pathname, location.href);
      void copyLink(withParameters(page, describeShown()!).href);
    },
  };
}

function withParameters(url: URL, parameters: LinkParameters): URL {
  for (const [name, value] of Object.entries(parameters)) {
    if (value === undefined) url.searchParams.delete(name);
    else url.searchParams.set(name, String(value));
  }
  return url;
}
