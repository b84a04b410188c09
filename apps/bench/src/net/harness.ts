// A server in another process, and connections to it that are slow, counted or cut.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import type { Transport } from '@recreo/net';
import { WebSocket } from 'ws';
import { inRepository } from '../harness/system';
import type { Calls, ServerSettings } from './server.tool';

export type Server = Awaited<ReturnType<typeof startServer>>;

/** Its calls are answered one at a time. */
export async function startServer(settings: ServerSettings, execArgv: string[] = []) {
  const program = inRepository('apps/bench/dist/net/server.tool.js');
  const child = fork(program, [JSON.stringify(settings)], {
    execArgv,
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
  });
  const answer = async <T>() => ((await once(child, 'message')) as [[T]])[0][0];
  return {
    url: await answer<string>(),
    pid: child.pid!,
    call<Name extends keyof Calls>(name: Name, ...args: Parameters<Calls[Name]>) {
      child.send([name, ...args]);
      return answer<Awaited<ReturnType<Calls[Name]>>>();
    },
    async kill() {
      child.kill('SIGKILL');
      await once(child, 'exit');
    },
  };
}

/** A transport that counts its bytes, with their WebSocket frames, and holds each message for `delay()`. */
export function createWire(delay?: () => number) {
  const wire = {
    bytesUp: 0,
    bytesDown: 0,
    transport: undefined as unknown as Transport,
    cut: () => false,
  };
  const frameOf = ({ length }: string) => length + (length < 126 ? 2 : 4);

  /** As in TCP, a late message holds up those behind it. */
  function direction(): (deliver: () => void) => void {
    let queue = Promise.resolve();
    return (deliver) => {
      if (!delay) {
        deliver();
        return;
      }
      const arrival = new Promise((resolve) => setTimeout(resolve, delay()));
      queue = queue.then(() => arrival).then(deliver);
    };
  }

  wire.transport = (url, { onMessage, onClose }) => {
    const socket = new WebSocket(url);
    const up = direction();
    const down = direction();
    socket.on('error', () => undefined).on('close', (code) => down(() => onClose(code, '')));
    socket.on('message', (data: Buffer) => {
      const text = data.toString();
      wire.bytesDown += frameOf(text);
      down(() => onMessage(text));
    });
    wire.cut = () => {
      const wasOpen = socket.readyState === WebSocket.OPEN;
      if (wasOpen) socket.terminate();
      return wasOpen;
    };
    return Promise.resolve({
      send(text) {
        // A client's frames have a mask.
        wire.bytesUp += frameOf(text) + 4;
        up(() => socket.send(text));
      },
      close: () => socket.terminate(),
    });
  };
  return wire;
}

export const percentile = (values: readonly number[], share: number): number =>
  [...values].sort((a, b) => a - b)[Math.floor(share * (values.length - 1))]!;
