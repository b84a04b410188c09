// This tab's place in a room. The address bar holds only what is meant to be passed on: the host's
// has the invitation until the friend has come, and any other the link for watchers. A seat's own key
// is in the tab's history, so a reload keeps the seat. Keys follow the `#`, which no server sees.
import { requestRoom } from '@recreo/net';
import { listen, signal } from '@recreo/ui';
import * as v from 'valibot';

const COUNTDOWN_SECONDS = 3;

/** A server of rooms names itself in the page that it serves. */
const address = document.querySelector<HTMLMetaElement>('meta[name=recreo-rooms]')?.content;
const server = address && new URL(address, location.href).href.replace(/^http/, 'ws');

export const hasServer = Boolean(server);

const key = v.pipe(v.string(), v.regex(/^[\da-f]{32}$/));
const schema = v.object({ own: v.optional(key), invitation: v.optional(key), watch: key });

type Place = v.InferOutput<typeof schema>;

export const place = signal<Place>();

export const roomUrl = (): string | undefined =>
  place.value && `${server!}/${place.value.own ?? place.value.watch}`;

/** The link to the other seat if there is an invitation, and else the one for watchers. */
export function linkTo({ invitation, watch }: Place): string {
  const hash = `#${invitation ? `play=${invitation}&` : ''}watch=${watch}`;
  return new URL(location.pathname + hash, location.href).href;
}

function moveTo(next: Place | undefined, method: 'pushState' | 'replaceState'): void {
  const hash = next ? new URL(linkTo(next)).hash : '';
  history[method](next ?? null, '', location.pathname + location.search + hash);
  place.value = next;
}

/** Takes the place that the tab's history or its link names, now and whenever those change. */
export function followLinks(): void {
  function follow(): void {
    // A chat may add a full stop or a bracket to a link.
    const keyOf = (name: string) => new RegExp(`${name}=([\\da-f]{32})`).exec(location.hash)?.[1];
    const linked = { own: keyOf('play'), watch: keyOf('watch') };
    // Enter in the address bar follows its link, which must not cost the seat.
    const held = place.value?.own && place.value.watch === linked.watch && place.value;
    const found = [history.state, held, linked].find((each) => v.is(schema, each));
    if (found) moveTo(found, 'replaceState');
    else place.value = undefined;
  }
  if (!hasServer) return;
  listen(window, 'popstate', follow);
  follow();
}

/** Opened in another tab, the invitation would take the friend's seat from them. */
export function hideInvitation(): void {
  if (place.value) history.replaceState(history.state, '', `#watch=${place.value.watch}`);
}

export async function openRoom(options: object): Promise<void> {
  const request = { game: 'tetris-versus', options, countdown: COUNTDOWN_SECONDS, rematch: true };
  const { seats, watch } = await requestRoom(server!, request);
  const keyOf = (url: string) => url.slice(url.lastIndexOf('/') + 1);
  moveTo({ own: keyOf(seats[0]!), invitation: keyOf(seats[1]!), watch: keyOf(watch) }, 'pushState');
}

export const leaveRoom = (): void => moveTo(undefined, 'pushState');
