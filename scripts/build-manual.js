// Prints the README, the docs and the packages' READMEs as one PDF: `dist/docs/recreo-manual.pdf`.
import { mkdirSync, readFileSync } from 'node:fs';
import { dirname, extname, join, posix } from 'node:path';
import { chromium } from '@playwright/test';
import { Marked } from 'marked';
import { findChromium } from '../tests/support/requirements.js';
import { root } from './workspace.js';

const FONT =
  'packages/ui/node_modules/@fontsource-variable/bricolage-grotesque/files/bricolage-grotesque-latin-wght-normal.woff2';
const MEDIA = { '.png': 'image/png', '.svg': 'image/svg+xml', '.woff2': 'font/woff2' };

const read = (file) => readFileSync(join(root, file), 'utf8');
const inline = (file) =>
  `data:${MEDIA[extname(file)]};base64,${readFileSync(join(root, file), 'base64')}`;
const anchor = (file) => file.replace(/\W/g, '-');

/** The README's own tables are the order of the manual: first the docs, then the packages. */
const listed = (folder) =>
  Array.from(read('README.md').matchAll(/^\| \[.*?\]\((.*?)\)/gm), ([, file]) => file).filter(
    (file) => file.startsWith(folder),
  );
const CHAPTERS = ['README.md', ...listed('docs/'), ...listed('packages/')];

function chapter(file) {
  const locate = (href) => posix.join(dirname(file), href.split('#')[0] || posix.basename(file));
  const renderer = {
    image: ({ href, text }) => `<img src="${inline(locate(href))}" alt="${text}">`,
    link({ href, tokens }) {
      const text = this.parser.parseInline(tokens);
      if (href.startsWith('http')) return `<a href="${href}">${text}</a>`;
      return CHAPTERS.includes(locate(href))
        ? `<a href="#${anchor(locate(href))}">${text}</a>`
        : text;
    },
  };
  return `<section id="${anchor(file)}">${new Marked({ renderer }).parse(read(file))}</section>`;
}

const executablePath = findChromium();
if (!executablePath) throw new Error('The PDF needs Chromium, on the PATH or named by CHROMIUM.');

const browser = await chromium.launch({ executablePath });
const page = await browser.newPage();
await page.setContent(`<!doctype html><html lang="en"><title>The Recreo manual</title>
  <style>@font-face { font-family: Bricolage; font-weight: 200 800; src: url(${inline(FONT)}); }
  ${read('scripts/manual.css')}</style>${CHAPTERS.map(chapter).join('')}`);
await page.evaluate('document.fonts.ready');
mkdirSync(join(root, 'dist/docs'), { recursive: true });
const path = join(root, 'dist/docs/recreo-manual.pdf');
await page.pdf({
  path,
  preferCSSPageSize: true,
  printBackground: true,
  outline: true,
  tagged: true,
});
await browser.close();
