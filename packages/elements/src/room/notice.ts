// The line over the game that says what the room is waiting for, or what became of it.
import type { ConnectionError, Ending, RemoteGame } from '@recreo/net';
import type { Host } from '../authoring/definition';
import { h } from '../authoring/dom';
import { followLanguage, withLabels } from '../authoring/labels';
import { memo, onCleanup, watch } from '../authoring/scope';
import { adoptStyles } from '../authoring/styles';
import { LABELS, type RoomLabels } from './labels';
import styles from './notice.css?inline';

/** Until there is a view, what the element holds is another game. */
const HIDE_GAME = '.content,.bare{visibility:hidden}';

export function showNotice(host: Host, fault: () => ConnectionError['code'] | undefined): void {
  const { element, controller, config } = host;
  const shadow = element.shadowRoot!;
  const language = followLanguage(element);
  const labels = memo(() => {
    const own = LABELS[language().toLowerCase().split('-')[0]!] ?? LABELS.en!;
    return withLabels({ ...own }, config().roomLabels);
  });
  const countdown = () => (fault() ? 0 : (controller.remote?.room.countdown ?? 0));

  function text(): string {
    const code = fault();
    if (code) return labels().closed[code];
    if (!controller.remote) return labels().connecting;
    if (controller.replay) return '';
    return countdown() ? host.formatNumber(countdown()) : describe(controller.remote, labels());
  }

  const notice = h(
    'div',
    { class: 'room-notice', role: 'status', 'data-countdown': () => countdown() > 0 },
    h('p', { part: 'room-notice', hidden: () => !text() }, text),
  );
  adoptStyles(shadow, styles);
  watch(
    () => (controller.remote ? '' : HIDE_GAME),
    (rules) => adoptStyles(shadow, rules),
  );
  shadow.querySelector('.root')?.append(notice);
  onCleanup(() => notice.remove());
}

function describe(game: Pick<RemoteGame, 'room' | 'connection'>, labels: RoomLabels): string {
  const { phase, players, seat, ending } = game.room;
  if (game.connection !== 'open') return labels.reconnecting;
  const named = players.map((player, i) => ({
    ...player,
    name: player.name || labels.player(i + 1),
  }));
  const others = named.filter((_, i) => i !== seat);
  const absent = others.find(({ present }) => !present);
  if (phase === 'playing') return absent ? labels.away(absent.name) : '';

  const isReady = seat === null ? phase !== 'over' : players[seat]!.ready;
  const awaited = absent ?? others.find(({ ready }) => !ready);
  if (awaited && (isReady || (absent && phase !== 'over'))) return labels.waitingFor(awaited.name);
  if (!ending) return '';
  const eager = others.find(({ ready }) => ready);
  if (eager) return labels.wantsRematch(eager.name);
  if (ending.reason === 'played')
    return absent && game.room.rematch ? labels.away(absent.name) : '';
  return describeForfeit(ending, seat, named[ending.seat ?? 0]!.name, labels);
}

function describeForfeit(ending: Ending, seat: number | null, name: string, labels: RoomLabels) {
  if (ending.seat === null) return labels.stopped;
  const isOwn = ending.seat === seat;
  if (ending.reason === 'resigned') return isOwn ? labels.youResigned : labels.resigned(name);
  return isOwn && ending.reason === 'away' ? labels.youWereAway : labels.forfeited(name);
}
