// A page is passed around as one file, so it carries the licences of the libraries inside it.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readJson, root } from './workspace.js';

/** The font reaches a page through its stylesheet, and so is not among its modules. */
const FONT = join(root, 'packages/ui/node_modules/@fontsource-variable/bricolage-grotesque');

/** The libraries that an element's script file may hold. */
const IN_SCRIPTS = ['core', 'elements']
  .flatMap((id) => Object.keys(readJson(root, 'packages', id, 'package.json').dependencies))
  .filter((name) => !name.startsWith('@recreo/'));

function noticesOf(folders) {
  const notices = folders.map((folder) => {
    const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
    const text = readFileSync(join(folder, file), 'utf8')
      .replace(/\r/g, '')
      .replace(/^-{3,}$/gm, '')
      .trim();
    return `== ${readJson(folder, 'package.json').name} ==\n\n${text}`;
  });
  return notices.join('\n\n');
}

/** An HTML comment with our licence and that of each package that these modules come from. */
export function licenceNotice(moduleIds) {
  const homes = moduleIds.flatMap((id) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(id)?.[0] ?? []);
  const notices = noticesOf([root, ...new Set(homes.sort()), FONT]);
  return `<!--\nThe licences of this page and of what it includes.\n\n${notices}\n-->\n`;
}

/** The same for the top of a script file that holds these libraries, by default an element's. */
export function licenceBanner(libraries = IN_SCRIPTS) {
  const folders = libraries.map((name) => join(root, 'node_modules', name));
  return `/*!\n${noticesOf([root, ...folders])}\n*/`;
}
