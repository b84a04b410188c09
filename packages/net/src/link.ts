// A connection that comes back by itself.
import { CLOSE_CODES, KEEP_ALIVE_MS } from './protocol';
import type { Channel, Transport } from './transport';

const FIRST_WAIT_MS = 50;
const LONGEST_WAIT_MS = 2000;

/** A WebSocket's own close code. The same message would be sent again on coming back. */
const TOO_LONG = 1009;

/** A connection has ended for good. */
export class ConnectionError extends Error {
  override readonly name = 'ConnectionError';

  constructor(
    /**
     * The server was `unreachable`, or the room is `unknown` to it or has `failed`. The seat was
     * `replaced` from elsewhere, or one side found the other's message `invalid`.
     */
    readonly code: 'unreachable' | 'unknown' | 'failed' | 'replaced' | 'invalid',
    message: string,
  ) {
    super(message);
  }
}

export function errorOfClose(number: number, reason: string): ConnectionError {
  if (number === TOO_LONG) return new ConnectionError('invalid', 'A message was too long.');
  const [code = 'unreachable'] = Object.entries(CLOSE_CODES).find(([, n]) => n === number) ?? [];
  const message = reason || 'The server cannot be reached.';
  return new ConnectionError(code as ConnectionError['code'], message);
}

export interface LinkListener {
  onMessage(this: void, text: string, isFirst: boolean): void;
  onDrop(this: void): void;
  /** The first attempt has failed, or the server has closed for good. */
  onEnd(this: void, error: ConnectionError): void;
}

/** What is sent while the link is down is dropped. */
export function openLink(url: string, transport: Transport, listener: LinkListener): Channel {
  let channel: Channel | undefined;
  /** Stops the attempt under way from reporting anything more. */
  let abandon = (): void => undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let wait: number | undefined;

  function close(): void {
    clearTimeout(timer);
    abandon();
    channel = undefined;
  }

  function attempt(): void {
    let isCurrent = true;
    let isFirst = true;
    let opened: Channel | undefined;
    let heardAt = performance.now();

    function onClose(code = 0, reason = ''): void {
      if (!isCurrent) return;
      close();
      const error = errorOfClose(code, reason);
      if (wait === undefined || error.code !== 'unreachable') {
        listener.onEnd(error);
        return;
      }
      // At random, so that the players of a server that restarts do not all come at once.
      timer = setTimeout(attempt, wait * (0.5 + Math.random()));
      wait = Math.min(2 * wait, LONGEST_WAIT_MS);
      listener.onDrop();
    }

    function onMessage(text: string): void {
      if (!isCurrent) return;
      const wasFirst = isFirst;
      isFirst = false;
      channel = opened;
      heardAt = performance.now();
      wait = FIRST_WAIT_MS;
      listener.onMessage(text, wasFirst);
    }

    // A connection can die without a word, as when a phone changes its network.
    function checkSilence(): void {
      if (performance.now() - heardAt > 3 * KEEP_ALIVE_MS) onClose();
      else timer = setTimeout(checkSilence, KEEP_ALIVE_MS);
    }

    abandon = () => {
      isCurrent = false;
      opened?.close();
    };
    checkSilence();
    transport(url, { onMessage, onClose }).then(
      (given) => {
        opened = given;
        if (!isCurrent) given.close();
      },
      () => onClose(),
    );
  }

  attempt();
  return { send: (text) => channel?.send(text), close };
}
