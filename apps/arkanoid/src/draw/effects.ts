// Decoration that fades by the wall clock. None of it is part of the game.
import { COLORS, FIELD, type Brick, type GameEvent, type Point, type View } from '@recreo/arkanoid';
import { color, font, prefersReducedMotion } from '@recreo/ui/legacy';
import { t } from '../words';
import { centreOf } from './bricks';
import { CHALK, glazeOf } from './palette';
import { fillDisc } from './pieces';

interface Effect {
  readonly born: number;
  /** In milliseconds. */
  readonly life: number;
  /** `age` goes from 0 to 1. */
  draw(context: CanvasRenderingContext2D, age: number): void;
}

const MAX_EFFECTS = 300;
const DIP_MS = 160;

const between = (min: number, max: number) => min + Math.random() * (max - min);

export function createEffects() {
  let effects: Effect[] = [];
  let lastTouch = -Infinity;

  function add(life: number, draw: Effect['draw']): void {
    if (effects.length < MAX_EFFECTS) effects.push({ born: performance.now(), life, draw });
  }

  /** A chip that is thrown up to `reach` away, and tumbles down. */
  function chip({ x, y }: Point, fill: string, reach: number, life: number): void {
    const [dx, dy] = [between(-reach, reach), between(-1.4 * reach, 0.4 * reach)];
    const [size, spin] = [between(3, 7), between(-9, 9)];
    add(life * between(0.7, 1), (context, age) => {
      context.translate(x + dx * age, y + dy * age + 2 * reach * age * age);
      context.rotate(spin * age);
      context.fillStyle = fill;
      context.fillRect(-size / 2, -size / 3, size, size / 1.5);
    });
  }

  function caption({ x, y }: Point, text: string, size: number): void {
    add(50 * size + 150, (context, age) => {
      context.font = font(size, 750);
      context.textAlign = 'center';
      context.fillStyle = CHALK;
      const half = context.measureText(text).width / 2 + 4;
      context.fillText(text, Math.min(Math.max(x, half), FIELD.width - half), y - 18 * age);
    });
  }

  function flash({ row, column }: Brick): void {
    const { brickWidth, brickHeight } = FIELD;
    add(180, (context) => {
      context.fillStyle = 'rgb(255 255 255 / 0.75)';
      context.fillRect(
        column * brickWidth + 1,
        row * brickHeight + 1,
        brickWidth - 2,
        brickHeight - 2,
      );
    });
  }

  function ripple(at: Point, fill: string, radius: number): void {
    add(260, (context, age) => {
      context.globalAlpha *= 0.4;
      fillDisc(context, fill, at, radius * (0.4 + age));
    });
  }

  function confetti(count: number): void {
    for (let i = 0; i < count; i++) {
      const from = { x: between(60, FIELD.width - 60), y: between(130, 200) };
      chip(from, glazeOf(COLORS[i % COLORS.length]!), 150, 2200);
    }
  }

  function show(event: GameEvent, { paddle }: View): void {
    if (prefersReducedMotion()) return;
    switch (event.type) {
      case 'brickHit':
        flash(event.brick);
        if (!event.destroyed) break;
        for (let i = 0; i < 8; i++)
          chip(centreOf(event.brick), glazeOf(event.brick.color), 40, 700);
        caption(centreOf(event.brick), String(event.points), 11);
        break;
      case 'paddleHit':
        lastTouch = performance.now();
        ripple(event, color('accent'), 16);
        break;
      case 'wallHit':
        ripple(event, CHALK, 10);
        break;
      case 'ballLost':
        ripple(event, color('red'), 44);
        break;
      case 'capsuleCaught':
        caption({ x: paddle.x, y: FIELD.paddleTop - 20 }, t().capsules[event.kind], 16);
        break;
      case 'levelCleared':
        confetti(90);
    }
  }

  return {
    show,
    /** How far the paddle has sunk under the last touch. */
    dip: () => 3 * Math.max(0, 1 - (performance.now() - lastTouch) / DIP_MS),

    /** Returns whether anything is still fading. */
    draw(context: CanvasRenderingContext2D): boolean {
      const now = performance.now();
      effects = effects.filter(({ born, life }) => now - born < life);
      for (const effect of effects) {
        const age = (now - effect.born) / effect.life;
        context.save();
        context.globalAlpha = 1 - age * age;
        effect.draw(context, age);
        context.restore();
      }
      return effects.length > 0;
    },
  };
}
