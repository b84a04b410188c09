/** What a transport reports. */
export interface TransportListener {
  onMessage(this: void, text: string): void;
  /** Also for a connection that never opened. The code and the reason are a WebSocket's. */
  onClose(this: void, code: number, reason: string): void;
}

/** One connection, which delivers its messages in order. */
export interface Channel {
  send(text: string): void;
  close(): void;
}

/** Starts a connection. It reports nothing before its promise has given the channel. */
export type Transport = (url: string, listener: TransportListener) => Promise<Channel>;

/** The usual transport: the platform's WebSocket, or that of `ws` in a Node that has none. */
export async function webSocket(url: string, { onMessage, onClose }: TransportListener) {
  const platform = globalThis as unknown as { WebSocket?: typeof import('ws').WebSocket };
  const socket = new (platform.WebSocket ?? (await import('ws')).default)(url);
  socket.onmessage = ({ data }) => onMessage(data as string);
  socket.onclose = ({ code, reason }) => onClose(code, reason);
  // A close follows every error.
  socket.onerror = () => undefined;
  return socket;
}
