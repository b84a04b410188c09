// Who is asking: the page that a connection comes from, its address, and what that has used.
import type { IncomingMessage } from 'node:http';
import type { Limits } from './limits';

/** What may be used at once is what comes back in this many seconds. */
const BURST_SECONDS = 5;

/** A token bucket that can be overdrawn, since the cost of a message is known only afterwards. */
export class Allowance {
  /** When all that has been spent will have come back. */
  private fullAt = 0;

  constructor(private readonly perSecond: number) {}

  spend(amount: number): void {
    this.fullAt = Math.max(this.fullAt, performance.now()) + (amount * 1000) / this.perSecond;
  }

  /** The milliseconds until it is no longer overdrawn. */
  get wait(): number {
    return Math.max(0, this.fullAt - performance.now() - BURST_SECONDS * 1000);
  }

  get isFull(): boolean {
    return this.fullAt <= performance.now();
  }
}

export interface Peer {
  /** In milliseconds of the server's time. */
  readonly time: Allowance;
  connections: number;
  rooms: number;
}

const isLoopback = (host: string) =>
  /^(localhost|\[?::1\]?|(::ffff:)?127\.\d+\.\d+\.\d+)$/.test(host);

export class Peers {
  private readonly known = new Map<string, Peer>();

  constructor(private readonly limits: Limits) {}

  /** A proxy on this machine names the address. Its own programs each count apart. */
  of({ socket, headers }: IncomingMessage): Peer {
    const direct = socket.remoteAddress ?? '127.0.0.1';
    const address = isLoopback(direct) ? headers['x-real-ip']?.toString() : direct;
    const peer = (address ? this.known.get(address) : undefined) ?? {
      time: new Allowance(this.limits.millisecondsPerSecond),
      connections: 0,
      rooms: 0,
    };
    if (address) this.known.set(address, peer);
    return peer;
  }

  forgetIdle(): void {
    for (const [address, { time, connections, rooms }] of this.known) {
      if (connections + rooms === 0 && time.isFull) this.known.delete(address);
    }
  }
}

/** A program sends no origin. A page must be the server's own, on loopback, or `allowed`. */
export function isOriginAllowed({ headers }: IncomingMessage, allowed: readonly string[]): boolean {
  // Browsers have two names for the origin of a file.
  const origin = headers.origin === 'file://' ? 'null' : headers.origin;
  if (origin === undefined || allowed.includes(origin) || allowed.includes('*')) return true;
  if (!URL.canParse(origin)) return false;
  const { host, hostname } = new URL(origin);
  return host === headers.host || isLoopback(hostname);
}
