import { JINGLES, synthesizer } from '../shared/sound';

export const play = synthesizer({
  pop: { frequency: 330, wave: 'triangle', release: 0.12, slide: 12 },
  ...JINGLES,
});
