import { JINGLES, synthesizer } from '../shared/sound';

export const play = synthesizer({
  shift: { frequency: 520, volume: 0.15, release: 0.025 },
  turn: { frequency: 660, wave: 'triangle', volume: 0.25, release: 0.05, slide: 10 },
  hold: { frequency: 440, volume: 0.4, sustain: 0.06, jump: -110, jumpTime: 0.05 },
  lock: { frequency: 150, wave: 'triangle', release: 0.09, slide: -3 },
  clear: {
    frequency: 523,
    wave: 'triangle',
    sustain: 0.08,
    release: 0.2,
    jump: 262,
    jumpTime: 0.07,
  },
  feat: {
    frequency: 523,
    wave: 'triangle',
    sustain: 0.22,
    release: 0.3,
    jump: 131,
    jumpTime: 0.05,
  },
  level: JINGLES.won,
  garbage: { frequency: 110, wave: 'saw', volume: 0.4, release: 0.15, slide: 4 },
  ...JINGLES,
});

export type SoundName = Parameters<typeof play>[0];
