// How a page becomes one HTML file. To work on one: `npx vite apps/tetris -c scripts/vite.page.js`.
import { defineConfig } from 'vite';
import { viteSingleFile } from 'vite-plugin-singlefile';
import { root, sourceAliases } from './workspace.js';

const ICON = `<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 32 32'>
<path fill='#f0624d' d='M0 15A15 15 0 0 1 15 0v15z'/><circle fill='#f9c440' cx='24.5' cy='7.5' r='7.5'/>
<path fill='#2bb8a3' d='M0 17h15v15H0z'/><path fill='#5b8af5' d='M17 17h15a15 15 0 0 1-15 15z'/></svg>`;

/** What every page's head has. The icon is inline, so that a browser asks for no other file. */
const sharedHead = {
  name: 'recreo:shared-head',
  transformIndexHtml: () => [
    { tag: 'meta', attrs: { charset: 'utf-8' } },
    { tag: 'meta', attrs: { name: 'viewport', content: 'width=device-width, initial-scale=1' } },
    { tag: 'link', attrs: { rel: 'icon', href: `data:image/svg+xml,${encodeURIComponent(ICON)}` } },
    { tag: 'noscript', children: 'Recreo needs JavaScript.', injectTo: 'body' },
  ],
};

const stylesheet = {
  find: '@recreo/ui/style.css',
  replacement: `${root}packages/ui/src/styles/index.css`,
};

export default defineConfig({
  plugins: [sharedHead, viteSingleFile()],
  resolve: { alias: [stylesheet, ...sourceAliases()] },
  build: { target: 'es2022', modulePreload: false, reportCompressedSize: false },
  logLevel: 'warn',
});
