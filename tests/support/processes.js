import { spawn } from 'node:child_process';
import { once } from 'node:events';

/** Starts a server, and waits until it prints something that matches `ready`. */
export async function startServer(command, args, { ready, ...options }) {
  const child = spawn(command, args, { ...options, stdio: ['ignore', 'pipe', 'pipe'] });
  const exited = once(child, 'exit');
  let output = '';
  const [found] = await new Promise((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (text) => {
        output += text;
        const match = ready.exec(output);
        if (match) resolve(match);
      });
    }
    exited.then(() => reject(new Error(`${command} has stopped: ${output}`)), reject);
  });
  return {
    found,
    output: () => output,
    async kill() {
      child.kill('SIGKILL');
      await exited;
    },
  };
}
