import { FIELD, type Action } from '@recreo/arkanoid';
import { bindKeys, pointerPosition, refresh, type KeyBinding } from '@recreo/ui/legacy';
import type { Table } from './table';

/** Lets the keys, the mouse and a finger on `screen` play the game on the table. */
export function connectControls(table: Table, screen: HTMLElement): void {
  /** The directions whose keys are down. The one pressed last wins. */
  const held: (-1 | 1)[] = [];
  /** A press since the last tick, so that even the briefest tap moves the paddle. */
  let tapped: -1 | 1 | undefined;
  let pointerX: number | undefined;

  table.steering = (): Action => {
    const direction = held.at(-1) ?? tapped ?? 0;
    tapped = undefined;
    if (direction !== 0) pointerX = undefined;
    return pointerX === undefined ? { type: 'move', direction } : { type: 'aim', x: pointerX };
  };

  const steer = (direction: -1 | 1): KeyBinding => ({
    press() {
      held.push(direction);
      if (table.steerable) tapped = direction;
    },
    release: () => void held.splice(held.indexOf(direction), 1),
  });
  const fire = () => table.fire();
  const pause = { press: () => table.togglePause() };
  const start = { press: () => table.start() };

  bindKeys(
    { ArrowLeft: steer(-1), ArrowRight: steer(1), a: steer(-1), d: steer(1) },
    { active: () => table.inPlay && !table.editing },
  );
  bindKeys({ Space: fire, ArrowUp: fire }, { active: () => table.steerable });
  bindKeys({ p: pause, Escape: pause, n: start }, { active: () => !table.editing });
  bindKeys({ Enter: start }, { target: screen, active: () => !table.inPlay });

  function aim(event: PointerEvent): void {
    const share = pointerPosition(event, screen).x / screen.clientWidth;
    // Whole pixels keep a replay short.
    pointerX = table.steerable ? Math.round(share * FIELD.width) : undefined;
  }

  // A mouse that has begun to steer goes on from anywhere, so that overshooting strands nothing.
  addEventListener('pointermove', (event) => {
    const steers = event.pointerType === 'mouse' && pointerX !== undefined;
    if (steers || event.target === screen) aim(event);
  });
  addEventListener('pointerdown', (event) => {
    if (event.target !== screen) pointerX = undefined;
  });
  screen.addEventListener('pointerdown', (event) => {
    if (table.phase === 'paused') table.togglePause();
    else fire();
    aim(event);
    refresh();
  });
}
