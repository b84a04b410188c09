import { JINGLES, synthesizer } from '../shared/sound';

export const play = synthesizer({
  ...JINGLES,
  'ball-touch': { frequency: 262, wave: 'triangle', release: 0.09 },
  wall: { frequency: 147, volume: 0.35, release: 0.05 },
  serve: { frequency: 330, volume: 0.4, release: 0.12, slide: 6 },
  laser: { frequency: 880, wave: 'saw', volume: 0.18, release: 0.08, slide: -18 },
  crack: { frequency: 500, wave: 'noise', volume: 0.2, release: 0.06 },
  blast: { frequency: 90, wave: 'noise', volume: 0.4, release: 0.2 },
  grow: { frequency: 196, volume: 0.4, release: 0.15, slide: 12 },
  capsule: { frequency: 523, volume: 0.5, sustain: 0.1, jump: 131, jumpTime: 0.05 },
  miss: { frequency: 220, wave: 'triangle', release: 0.35, slide: -3 },
  level: {
    frequency: 440,
    wave: 'triangle',
    sustain: 0.2,
    release: 0.2,
    jump: 110,
    jumpTime: 0.08,
  },
});

export type SoundName = Parameters<typeof play>[0];
