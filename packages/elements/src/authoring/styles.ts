import { onCleanup } from './scope';

/** Only the document of the window that made a sheet can adopt it. */
const sheets = new WeakMap<Document, Map<string, CSSStyleSheet>>();

/**
 * Puts CSS before a shadow tree's other styles, until the view is removed. A sheet made by script, unlike
 * a `style` element, is allowed by any Content-Security-Policy.
 */
export function adoptStyles(shadow: ShadowRoot, css: string): void {
  const page = shadow.ownerDocument;
  const known = sheets.get(page) ?? new Map<string, CSSStyleSheet>();
  const sheet = known.get(css) ?? new page.defaultView!.CSSStyleSheet();
  if (!known.has(css)) sheet.replaceSync(css);
  sheets.set(page, known.set(css, sheet));
  const adopted = shadow.adoptedStyleSheets;
  adopted.unshift(sheet);
  // Only one copy goes, since another view may have asked for the same sheet.
  onCleanup(() => adopted.splice(adopted.indexOf(sheet), 1));
}
