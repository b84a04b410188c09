// One WebSocket, held to the limits on what it sends and on how far it falls behind.
import type { WebSocket } from 'ws';
import { CLOSE_CODES, KEEP_ALIVE_MS } from '../protocol';
import type { Client } from './hosted-room';
import type { Limits } from './limits';
import { Allowance, type Peer } from './peers';

/** A client that is this far past its rate is not waiting for answers. */
const FLOOD_MS = 1000;

const POLICY_VIOLATION = 1008;
const MOST_UNANSWERED_PINGS = 3;

/** A close frame holds 123 bytes of reason. */
const MAX_REASON_LENGTH = 120;

export class Connection implements Client {
  private readonly messages: Allowance;
  private unansweredPings = 0;
  private pingAt = performance.now() + KEEP_ALIVE_MS * Math.random();
  private resumption: NodeJS.Timeout | undefined;

  constructor(
    private readonly socket: WebSocket,
    private readonly peer: Peer,
    private readonly limits: Limits,
    receive: (text: string) => void,
  ) {
    this.messages = new Allowance(limits.messagesPerSecond);
    socket.on('message', (data: Buffer, isBinary) => {
      if (!this.admit()) return;
      if (isBinary) {
        this.close(CLOSE_CODES.invalid, 'A message must be text.');
        return;
      }
      this.charge(() => receive(data.toString()));
    });
    socket.on('ping', () => this.admit());
    socket.on('pong', () => {
      this.unansweredPings = 0;
      this.admit();
    });
    socket.on('close', () => clearTimeout(this.resumption));
    // `ws` has closed it by now, with the code that says why.
    socket.on('error', () => undefined);
  }

  send(text: string): void {
    if (this.socket.bufferedAmount > this.limits.backlogBytes) this.socket.terminate();
    else this.socket.send(text);
  }

  close(code: number, reason: string): void {
    this.socket.resume();
    this.socket.close(code, reason.replace(/[^ -~]/g, '?').slice(0, MAX_REASON_LENGTH));
  }

  terminate(): void {
    this.socket.terminate();
  }

  /** Drops a connection that is dead or slow to close. A page cannot see pings, so it gets `message` too. */
  keepAlive(message: string | undefined, now: number): void {
    if (now < this.pingAt) return;
    this.pingAt = now + KEEP_ALIVE_MS;
    if (!this.socket.isPaused && ++this.unansweredPings > MOST_UNANSWERED_PINGS) {
      this.terminate();
      return;
    }
    // One that is in no room is not asked, and so has only that long.
    if (message === undefined) return;
    this.socket.ping();
    this.send(message);
  }

  /** Runs `work` at its address's expense, and stops reading until both are within their rates again. */
  charge(work: () => void): void {
    const start = performance.now();
    work();
    this.peer.time.spend(performance.now() - start);
    const wait = Math.max(this.messages.wait, this.peer.time.wait);
    if (wait === 0 || this.socket.readyState !== this.socket.OPEN) return;
    this.socket.pause();
    clearTimeout(this.resumption);
    this.resumption = setTimeout(() => this.socket.resume(), wait);
  }

  /** What was read before a pause still comes, so a flood shows as a debt that goes on growing. */
  private admit(): boolean {
    this.messages.spend(1);
    const isFlood = this.messages.wait > FLOOD_MS || this.peer.time.wait > 10 * FLOOD_MS;
    if (this.socket.readyState !== this.socket.OPEN) {
      if (this.messages.wait > 10 * FLOOD_MS) this.terminate();
      return false;
    }
    if (isFlood) this.close(POLICY_VIOLATION, 'Too many messages, or too much work.');
    return !isFlood;
  }
}
