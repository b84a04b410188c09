import { JINGLES, synthesizer } from '../shared/sound';

export const play = synthesizer({
  reveal: { frequency: 520, wave: 'triangle', volume: 0.4, release: 0.05 },
  flood: { frequency: 330, wave: 'triangle', volume: 0.5, release: 0.22, slide: 9 },
  flag: { frequency: 740, volume: 0.5, release: 0.07, slide: -8 },
  lost: { frequency: 70, wave: 'noise', sustain: 0.1, release: 0.7 },
  won: JINGLES.won,
});
