// The keys, the mouse and a finger. Steering is only noted here, and played before each tick.
import { listen, onCleanup, pointerPosition } from '../authoring';
import { playOrRestart } from '../shared';
import type { ArkanoidHost } from './config';
import { fieldOf } from './looks';

export function bindControls(host: ArkanoidHost, canvas: HTMLElement): void {
  const { controller, bindCommands } = host;
  /** The directions whose keys are down. The one pressed last wins. */
  const held: (-1 | 1)[] = [];
  /** A press since the last tick, so that even the briefest tap moves the paddle. */
  let tapped: -1 | 1 | undefined;
  let pointerX: number | undefined;

  const isPlaying = () => controller.phase === 'playing';
  const steers = () => isPlaying() && host.interactive() && !controller.bot;

  onCleanup(
    controller.beforeTick(() => {
      if (!steers()) return;
      // However a game was started, its first tick serves.
      if (controller.view.ticks === 0) controller.dispatch({ type: 'fire' });
      const direction = held.at(-1) ?? tapped ?? 0;
      tapped = undefined;
      if (direction !== 0) pointerX = undefined;
      controller.dispatch(
        pointerX === undefined ? { type: 'move', direction } : { type: 'aim', x: pointerX },
      );
    }),
  );

  const steer = (direction: -1 | 1) => ({
    press() {
      held.push(direction);
      // With the keys of a whole page, a hand may rest on an arrow before it means to start.
      if ((isPlaying() || !host.config().keyTarget) && host.takeControl()) tapped = direction;
    },
    release: () => void held.splice(held.indexOf(direction), 1),
  });
  const fire = () => host.dispatch({ type: 'fire' });
  const start = { press: () => playOrRestart(host) };

  bindCommands({ left: steer(-1), right: steer(1) });
  bindCommands({ fire }, { active: isPlaying });
  bindCommands({ start }, { target: canvas });
  // A last press of the fire key must not sweep away the result.
  bindCommands(
    { fire: start },
    { target: canvas, active: () => ['ready', 'paused'].includes(controller.phase) },
  );

  function aim(event: PointerEvent): void {
    const share = pointerPosition(event, canvas).x / canvas.clientWidth;
    // Whole pixels keep a replay short.
    pointerX = steers() ? Math.round(share * fieldOf(controller.view).width) : undefined;
  }

  listen(canvas, 'pointermove', aim);
  listen(canvas, 'pointerdown', (event) => {
    if (isPlaying()) fire();
    aim(event);
  });
  // A click, unlike a press, is not the start of a scroll.
  listen(canvas, 'click', () => {
    if (host.interactive() && controller.phase !== 'over') controller.play();
  });
  // A mouse that has begun to steer goes on from anywhere, so that overshooting strands nothing.
  listen(host.element.ownerDocument, 'pointermove', (event) => {
    if (event.pointerType === 'mouse' && pointerX !== undefined) aim(event);
  });
  listen(host.element.ownerDocument, 'pointerdown', (event) => {
    if (event.composedPath()[0] !== canvas) pointerX = undefined;
  });
}
