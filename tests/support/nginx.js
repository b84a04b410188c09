import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { policyFile, siteFolder } from '../../scripts/site.js';
import { root } from '../../scripts/workspace.js';
import { freePort } from './ports.js';
import { findProgram } from './requirements.js';

/**
 * Runs real nginx on loopback with the committed configuration, changed only in port and paths.
 * With `roomsPort` it has the part for the rooms too.
 */
export async function serveWithNginx(roomsPort) {
  const port = await freePort();
  const rooms = readFileSync(join(root, 'deploy/recreo-rooms.conf'), 'utf8').replace(
    '4173',
    roomsPort,
  );
  const server = readFileSync(join(root, 'deploy/recreo.conf'), 'utf8')
    .replace('listen 80', `listen 127.0.0.1:${port}`)
    .replace('/var/www/recreo', `"${siteFolder}"`)
    .replace('/etc/nginx/snippets/recreo-policy.conf', `"${policyFile}"`)
    .replace(/include \S+recreo-rooms\S+/, (line) => (roomsPort ? rooms : line));
  const scratch = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (kind) => `${kind}_temp_path ${kind};`,
  );
  const prefix = mkdtempSync(join(tmpdir(), 'recreo-nginx-'));
  writeFileSync(
    join(prefix, 'nginx.conf'),
    `daemon off; master_process off; pid nginx.pid; error_log stderr; events {}
    http { access_log off; ${scratch.join(' ')}\n${server} }`,
  );

  const nginx = spawn(findProgram('nginx'), ['-p', prefix, '-c', 'nginx.conf', '-e', 'stderr'], {
    stdio: 'inherit',
  });
  const url = `http://127.0.0.1:${port}/`;
  while (!(await fetch(url, { method: 'HEAD' }).catch(() => false))) {
    if (nginx.exitCode !== null) throw new Error('nginx refused the configuration.');
    await setTimeout(50);
  }
  return {
    url,
    async close() {
      nginx.kill();
      await once(nginx, 'exit');
      rmSync(prefix, { recursive: true });
    },
  };
}
