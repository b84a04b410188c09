// Decoration that fades by the wall clock. None of it is part of the game.
import { COLORS, type Color, type Field, type GameEvent, type Point } from '@recreo/arkanoid';
import type { ColorName, Frame } from '../authoring';
import { centreOf, highlight } from './bricks';
import type { ArkanoidHost } from './config';
import { powerUpName } from './labels';
import { fieldOf, fillOf } from './looks';
import { fillDisc } from './shapes';

interface Effect {
  readonly born: number;
  /** In milliseconds. */
  readonly life: number;
  /** `age` goes from 0 to 1. */
  draw(frame: Frame, age: number, field: Field): void;
}

const MAX_EFFECTS = 300;
const DIP_MS = 160;
const CAPTION_MS = 500;
const MAX_CAPTIONS = 4;

const randomBetween = (min: number, max: number) => min + Math.random() * (max - min);

export function createEffects({ controller, labels, formatNumber }: ArkanoidHost) {
  let effects: Effect[] = [];
  let lastTouch = -Infinity;
  let lastGain = -Infinity;
  let line = 0;

  function add(life: number, draw: Effect['draw']): void {
    if (effects.length < MAX_EFFECTS) effects.push({ born: performance.now(), life, draw });
  }

  /** A chip that is thrown up to `reach` away, and tumbles down. */
  function chip({ x, y }: Point, color: Color, reach: number, life: number): void {
    const dx = randomBetween(-reach, reach);
    const dy = randomBetween(-1.4 * reach, 0.4 * reach);
    const size = randomBetween(3, 7);
    const spin = randomBetween(-9, 9);
    add(life * randomBetween(0.7, 1), (frame, age) => {
      const { context } = frame;
      context.translate(x + dx * age, y + dy * age + 2 * reach * age * age);
      context.rotate(spin * age);
      context.fillStyle = fillOf(frame, color);
      context.fillRect(-size / 2, -size / 3, size, size / 1.5);
    });
  }

  function caption({ x, y }: Point, text: string, size: number): void {
    add(50 * size + 150, ({ context, color, font }, age, { width }) => {
      context.font = font(size, 750);
      context.textAlign = 'center';
      context.fillStyle = color('on-screen');
      const half = context.measureText(text).width / 2 + 4;
      context.fillText(text, Math.min(Math.max(x, half), width - half), y - 18 * age);
    });
  }

  function ripple(at: Point, name: ColorName, radius: number): void {
    add(260, ({ context, color }, age) => {
      context.globalAlpha *= 0.4;
      fillDisc(context, color(name), at, radius * (0.4 + age));
    });
  }

  function show(event: GameEvent): void {
    const field = fieldOf(controller.view);
    if ('brick' in event) add(180, (frame) => highlight(frame, event.brick, 0.75));
    switch (event.type) {
      case 'brickHit': {
        if (!event.destroyed) break;
        const at = centreOf(event.brick);
        if (event.brick.kind === 'explosive') ripple(at, 'orange', 40);
        // An explosion breaks many at once.
        for (let i = event.by === 'explosion' ? 3 : 8; i > 0; i--)
          chip(at, event.brick.color, 40, 700);
        caption(at, String(event.points), 11);
        break;
      }
      case 'brickGrew':
        ripple(centreOf(event.brick), 'green', 16);
        break;
      case 'paddleHit':
        lastTouch = performance.now();
        ripple(event, 'accent', 16);
        break;
      case 'wallHit':
        ripple(event, 'on-screen', 10);
        break;
      case 'ballLost':
        ripple(event, 'red', 44);
        break;
      case 'capsuleCaught':
      case 'powerUpGained':
        // Those that come together are written one above another.
        line = performance.now() - lastGain < CAPTION_MS ? line + 1 : 0;
        if (line === 0) lastGain = performance.now();
        if (line >= MAX_CAPTIONS) break;
        caption(
          { x: controller.view.paddle.x, y: field.paddleTop - 20 * (line + 1) },
          powerUpName(event.kind, labels(), formatNumber),
          16,
        );
        break;
      case 'levelCleared':
        for (let i = 0; i < 90; i++) {
          const from = {
            x: randomBetween(60, field.width - 60),
            y: field.height * randomBetween(0.25, 0.4),
          };
          chip(from, COLORS[i % COLORS.length]!, 150, 2200);
        }
    }
  }

  return {
    show,
    /** How far the paddle has sunk under the last touch. */
    dip: () => 3 * Math.max(0, 1 - (performance.now() - lastTouch) / DIP_MS),

    /** Returns whether anything is still fading. */
    draw(frame: Frame, field: Field): boolean {
      const now = performance.now();
      effects = effects.filter(({ born, life }) => now - born < life);
      for (const effect of effects) {
        const age = (now - effect.born) / effect.life;
        frame.context.save();
        frame.context.globalAlpha = 1 - age * age;
        effect.draw(frame, age, field);
        frame.context.restore();
      }
      return effects.length > 0;
    },
  };
}
