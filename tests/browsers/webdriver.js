// Firefox and WebKitGTK through W3C WebDriver, since Playwright drives only its own builds of them.
import { spawn } from 'node:child_process';
import { setTimeout } from 'node:timers/promises';
import { freePort } from '../support/ports.js';
import { findProgram } from '../support/requirements.js';

/** Keeps Firefox from calling its makers' servers. */
const OFFLINE = {
  'app.update.enabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
  'toolkit.telemetry.enabled': false,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'network.dns.disabled': true,
  'services.settings.server': 'data:,#remote-settings-dummy/v1',
};

export const BROWSERS = [
  {
    name: 'Firefox',
    needs: 'firefox-esr (Debian) and geckodriver (conda-forge)',
    driver: findProgram('firefox-esr', 'firefox') && findProgram('geckodriver'),
    command: (driver, port) => [driver, `--port=${port}`, '--websocket-port=0'],
    capabilities: {
      'moz:firefoxOptions': {
        binary: findProgram('firefox-esr', 'firefox'),
        args: ['-headless'],
        prefs: OFFLINE,
      },
    },
  },
  {
    name: 'WebKit',
    needs: 'WebKitWebDriver (Debian: webkit2gtk-driver xvfb xauth dbus-x11)',
    driver: findProgram('xvfb-run') && findProgram('WebKitWebDriver'),
    command: (driver, port) => ['xvfb-run', '-a', 'dbus-run-session', driver, `--port=${port}`],
    // The driver knows where its own MiniBrowser is.
    capabilities: {},
  },
];

// Only an orderly exit stops the drivers, which are in process groups of their own.
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1));

/** Starts a browser, and gives `send` for the commands of its session. */
export async function launch({ driver, command, capabilities }) {
  const port = await freePort();
  const [program, ...args] = command(driver, port);
  const child = spawn(program, args, { stdio: 'ignore', detached: true });
  const stop = () => process.kill(-child.pid);
  process.once('exit', stop);
  // A driver that outlives a failure to start must not keep the run from ending.
  child.unref();

  const url = `http://127.0.0.1:${port}`;
  while (!(await fetch(`${url}/status`).catch(() => false))) {
    if (child.exitCode !== null) throw new Error(`${driver} did not start.`);
    await setTimeout(100);
  }
  const headers = { 'content-type': 'application/json' };
  const request = async (method, path, body) => {
    const response = await fetch(url + path, { method, headers, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  const { sessionId } = await request('POST', '/session', {
    capabilities: { alwaysMatch: capabilities },
  });
  return {
    send: (name, body) => request('POST', `/session/${sessionId}/${name}`, body),
    screenshot: async () =>
      Buffer.from(await request('GET', `/session/${sessionId}/screenshot`), 'base64'),
    async close() {
      await request('DELETE', `/session/${sessionId}`);
      process.off('exit', stop);
      stop();
    },
  };
}
