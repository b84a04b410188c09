// Sums up a board for the network, in terms that do not depend on which colour is which: the
// features of the commonest colour, of the next one, and of all the others together.
import { Feature, featuresOf } from './features';
import { colors, VECTOR_BYTES } from './lanes';
import { pointsFor } from './moves';

export const CLEAR_BONUS = 1000;

const GROUP_BYTES = Feature.Count * 2;
const BOARD_INPUTS = 4;
export const INPUTS = 3 * Feature.Count + BOARD_INPUTS;

/** The network's inputs, of 16 bits each. */
export const inputs = memory.data(INPUTS * 2, VECTOR_BYTES);

/** The most that could still be won: by each of the three groups of colours, and by the bonus. */
export const stakes = memory.data(VECTOR_BYTES, VECTOR_BYTES);

export let tiles = 0;
export let totalStake = 0;
export let hasMove = false;
export let firstColor = 0;
export let secondColor = 0;

/** Sets all of the above for the board of this tally. */
export function summarize<Lane>(tally: usize, columns: i32): void {
  // A rank is a count with its colour in the low bits, so that `max` sorts without a branch.
  let first = 0;
  let second = 0;
  let total = 0;
  let lone = 0;
  let points = 0;
  let present = 0;
  let singles = 0;
  let scarce = 0;
  for (let color = 0; color < colors; color++) {
    const features = featuresOf<Lane>(tally, color);
    const count = <i32>load<u16>(features, Feature.Tiles * VECTOR_BYTES);
    const rank = (count << 4) | color;
    second = max(second, min(first, rank));
    first = max(first, rank);
    total += count;
    lone += load<u16>(features, Feature.Lone * VECTOR_BYTES);
    points += pointsFor(count);
    present += i32(count > 0);
    singles += i32(count == 1);
    scarce += i32(count == 2) + i32(count == 3);
  }
  const bonus = singles ? 0 : CLEAR_BONUS;
  tiles = total;
  hasMove = lone < total;
  totalStake = points + bonus;
  firstColor = first & 15;
  secondColor = second & 15;

  const firstStake = pointsFor(first >> 4);
  const secondStake = pointsFor(second >> 4);
  v128.store(stakes, i32x4(firstStake, secondStake, points - firstStake - secondStake, bonus));
  const boardInputs = inputs + 3 * GROUP_BYTES;
  store<i16>(boardInputs, columns, 0);
  store<i16>(boardInputs, present, 2);
  store<i16>(boardInputs, singles, 4);
  store<i16>(boardInputs, scarce, 6);
}

/** Completes `inputs`, which is worth doing only for a board that the network will rate. */
export function groupFeatures<Lane>(tally: usize): void {
  for (let at = 0; at < GROUP_BYTES; at += VECTOR_BYTES) {
    const features = tally + at * (VECTOR_BYTES / 2);
    const first = gather(featuresOf<Lane>(features, firstColor));
    const second = gather(featuresOf<Lane>(features, secondColor));
    let all = i16x8.splat(0);
    for (let bank = 0; bank < colors; bank += VECTOR_BYTES / sizeof<Lane>()) {
      all = i16x8.add(all, sumLanes(featuresOf<Lane>(features, bank)));
    }
    v128.store(inputs + at, first);
    v128.store(inputs + at, second, GROUP_BYTES);
    v128.store(inputs + at, i16x8.sub(all, i16x8.add(first, second)), 2 * GROUP_BYTES);
  }
}

/** One lane from each of eight vectors in a row. */
function gather(at: usize): v128 {
  let lanes = v128.load_splat<u16>(at);
  lanes = v128.load_lane<u16>(at, lanes, 1, 1 * VECTOR_BYTES);
  lanes = v128.load_lane<u16>(at, lanes, 2, 2 * VECTOR_BYTES);
  lanes = v128.load_lane<u16>(at, lanes, 3, 3 * VECTOR_BYTES);
  lanes = v128.load_lane<u16>(at, lanes, 4, 4 * VECTOR_BYTES);
  lanes = v128.load_lane<u16>(at, lanes, 5, 5 * VECTOR_BYTES);
  lanes = v128.load_lane<u16>(at, lanes, 6, 6 * VECTOR_BYTES);
  return v128.load_lane<u16>(at, lanes, 7, 7 * VECTOR_BYTES);
}

/** The sum of the lanes of each of eight vectors in a row. */
function sumLanes(at: usize): v128 {
  const low = addPairs(addPairsAt(at), addPairsAt(at + 2 * VECTOR_BYTES));
  const high = addPairs(addPairsAt(at + 4 * VECTOR_BYTES), addPairsAt(at + 6 * VECTOR_BYTES));
  return addPairs(low, high);
}

function addPairsAt(at: usize): v128 {
  return addPairs(v128.load(at), v128.load(at, VECTOR_BYTES));
}

function addPairs(a: v128, b: v128): v128 {
  return i16x8.narrow_i32x4_s(i32x4.extadd_pairwise_i16x8_s(a), i32x4.extadd_pairwise_i16x8_s(b));
}
