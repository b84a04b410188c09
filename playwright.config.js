import { defineConfig } from '@playwright/test';
import { findChromium, findProgram, requirement } from './tests/support/requirements.js';

const desktop = { viewport: { width: 1280, height: 800 } };
const phone = { viewport: { width: 375, height: 720 }, hasTouch: true, isMobile: true };

const nginx = requirement('nginx (Debian: nginx-light)', findProgram('nginx'));

// A test runs over HTTP on a desktop, unless it is tagged: @phone runs from a file on a phone,
// @nginx under nginx, @served under both servers, and @everywhere in every project. `npm test`
// runs those last ones in the first project alone.
export default defineConfig({
  testMatch: ['apps/*/e2e/*.spec.ts', 'tests/**/*.spec.ts'],
  fullyParallel: true,
  workers: Number(process.env.WORKERS ?? 2),
  forbidOnly: true,
  // Only guards against hangs: speed is measured by the benchmarks.
  timeout: 240_000,
  expect: { timeout: 30_000 },
  reporter: 'dot',
  use: { locale: 'en-GB', launchOptions: { executablePath: findChromium() } },
  projects: [
    { name: 'http-desktop', use: { ...desktop, host: 'http' }, grepInvert: /@phone|@nginx/ },
    { name: 'file-phone', use: { ...phone, host: 'file' }, grep: /@everywhere|@phone/ },
    { name: 'file-desktop', use: { ...desktop, host: 'file' }, grep: /@everywhere/ },
    { name: 'http-phone', use: { ...phone, host: 'http' }, grep: /@everywhere/ },
    ...(nginx
      ? [{ name: 'nginx', use: { ...desktop, host: 'nginx' }, grep: /@everywhere|@served|@nginx/ }]
      : []),
  ],
});
