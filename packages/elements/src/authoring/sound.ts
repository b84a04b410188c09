// The synthesizer, which is imported at the first sound.
// eslint-disable-next-line @typescript-eslint/triple-slash-reference -- the pages compile this file too
/// <reference path="./zzfx.d.ts" />

import type { Sound } from './definition';

/** Sounds that mean the same in every game. */
const JINGLES: Readonly<Record<string, Sound>> = {
  won: { frequency: 392, wave: 'triangle', sustain: 0.32, release: 0.4, jump: 131, jumpTime: 0.11 },
  lost: {
    frequency: 294,
    wave: 'triangle',
    sustain: 0.3,
    release: 0.35,
    jump: -49,
    jumpTime: 0.16,
  },
};

const SHAPES = { sine: 0, triangle: 1, saw: 2, noise: 4 };

const samples = new WeakMap<Sound, number[]>();

export async function play(
  sounds: Readonly<Partial<Record<string, Sound>>>,
  name: string,
  pitch = 1,
): Promise<void> {
  const sound = sounds[name] ?? JINGLES[name]!;
  // It opens an audio context on import, which a browser allows only after a gesture.
  const { ZZFX } = await import('zzfx');
  if (!samples.has(sound)) samples.set(sound, ZZFX.buildSamples(...parameters(sound)));
  ZZFX.playSamples([samples.get(sound)!], 1, pitch);
  await ZZFX.audioContext.resume();
}

/** In the order that ZzFX takes them. */
function parameters(sound: Sound): number[] {
  const { frequency, wave = 'sine', volume = 0.7, sustain = 0.01, release = 0.1 } = sound;
  const { slide = 0, jump = 0, jumpTime = 0 } = sound;
  const randomness = 0;
  const attack = 0.004;
  const curve = 1;
  const slideChange = 0;
  const envelope = [volume, randomness, frequency, attack, sustain, release];
  return [...envelope, SHAPES[wave], curve, slide, slideChange, jump, jumpTime, jumpTime];
}
