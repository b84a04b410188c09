// A browser as people have it: a tab behind another is really hidden, and Back brings a page from the
// cache. One that Playwright launches keeps every tab in front, and has no such cache.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { test as base, expect } from './browser';
import { findChromium } from './requirements.js';

const FLAGS = [
  '--headless',
  '--no-sandbox',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--remote-debugging-pipe',
];

/** The DevTools protocol over Chromium's pipes, less the one command that keeps a tab in front. */
function transportOver(commands, replies) {
  let pending = '';
  const transport = {
    send(message) {
      if (message.method === 'Emulation.setFocusEmulationEnabled') message.params.enabled = false;
      commands.write(`${JSON.stringify(message)}\0`);
    },
    close: () => commands.end(),
  };
  replies.setEncoding('utf8').on('data', (text) => {
    const messages = (pending + text).split('\0');
    pending = messages.pop();
    // Playwright expects a turn of the event loop between two messages.
    for (const message of messages) setImmediate(() => transport.onmessage?.(JSON.parse(message)));
  });
  return transport;
}

export const test = base.extend({
  realBrowser: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it
    async ({}, use) => {
      const profile = await mkdtemp(join(tmpdir(), 'recreo-profile-'));
      const stdio = ['ignore', 'ignore', 'ignore', 'pipe', 'pipe'];
      const child = spawn(findChromium(), [...FLAGS, `--user-data-dir=${profile}`], { stdio });
      await use(await chromium.connectOverCDP(transportOver(child.stdio[3], child.stdio[4])));
      child.kill();
      await once(child, 'exit');
      // Its other processes may write a moment longer, and only this form looks again when it retries.
      await rm(profile, { recursive: true, force: true, maxRetries: 10 });
    },
    { scope: 'worker' },
  ],
  /** Opens a page of the site in a tab in front of the others. */
  openTab: async ({ realBrowser, site }, use) => {
    const context = await realBrowser.newContext({ baseURL: site });
    const faults = [];
    context.on('weberror', (thrown) => faults.push(thrown.error().stack));
    await use(async (path) => {
      const tab = await context.newPage();
      await tab.goto(path);
      return tab;
    });
    await context.close();
    expect(faults).toEqual([]);
  },
});

/** Brings a tab that is really hidden to the front. */
export async function returnTo(tab) {
  await expect.poll(() => tab.evaluate(() => document.hidden)).toBe(true);
  await tab.bringToFront();
  await expect.poll(() => tab.evaluate(() => document.hidden)).toBe(false);
}
