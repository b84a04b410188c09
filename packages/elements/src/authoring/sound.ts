// eslint-disable-next-line @typescript-eslint/triple-slash-reference -- the pages compile this file too
/// <reference path="./zzfx.d.ts" />

/** A short synthesized note. Times are in seconds. */
export interface Sound {
  readonly frequency: number;
  readonly wave?: 'sine' | 'triangle' | 'saw' | 'noise';
  readonly volume?: number;
  readonly sustain?: number;
  readonly release?: number;
  /** Bends the pitch up or down as it plays: about ±1 to ±20. */
  readonly slide?: number;
  /** Leaps by this many hertz every `jumpTime`, for an arpeggio. */
  readonly jump?: number;
  readonly jumpTime?: number;
}

/** Sounds that mean the same in every game. */
export const JINGLES = {
  won: { frequency: 392, wave: 'triangle', sustain: 0.32, release: 0.4, jump: 131, jumpTime: 0.11 },
  lost: {
    frequency: 294,
    wave: 'triangle',
    sustain: 0.3,
    release: 0.35,
    jump: -49,
    jumpTime: 0.16,
  },
} as const satisfies Record<string, Sound>;

const SHAPES = { sine: 0, triangle: 1, saw: 2, noise: 4 };

const samples = new WeakMap<Sound, number[]>();

/** Plays a sound by its name. A pitch of 2 is an octave up. */
export type Synthesizer<Name extends string> = (name: Name, pitch?: number) => Promise<void>;

/** What plays these sounds. A game keeps it in its `sounds.ts`, which is loaded at the first sound. */
export function synthesizer<Name extends string>(
  sounds: Readonly<Record<Name, Sound>>,
): Synthesizer<Name> {
  return (name, pitch) => synthesize(sounds[name], pitch);
}

async function synthesize(sound: Sound, pitch = 1): Promise<void> {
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
