// The pages beside the rooms. Only the top of the folder is served, so its other files stay private.
import { readFile } from 'node:fs/promises';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { join } from 'node:path';

const TYPES: Readonly<Record<string, string>> = {
  html: 'text/html',
  js: 'text/javascript',
  css: 'text/css',
};

/** By this the arcade knows that it has a server, and where. */
const ROOMS_TAG = '<meta name="recreo-rooms" content="/rooms">';

export async function serveSite(
  folder: string | undefined,
  { url = '' }: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const [match, name = 'index.html', kind = 'html'] =
    /^\/(\w[\w.-]*\.(html|js|css))?(?:\?|$)/.exec(url) ?? [];
  const text =
    match &&
    folder !== undefined &&
    (await readFile(join(folder, name), 'utf8').catch(() => false as const));
  if (typeof text !== 'string') return void response.writeHead(404).end('Not found\n');
  response.writeHead(200, {
    'content-type': `${TYPES[kind]!}; charset=utf-8`,
    'cache-control': 'no-cache',
    'x-content-type-options': 'nosniff',
  });
  response.end(kind === 'html' ? text.replace('<head>', `<head>${ROOMS_TAG}`) : text);
}
