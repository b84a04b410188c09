// How many generations to run at a time.

/** In generations a second. The last is as fast as the machine goes. */
export const SPEEDS = [1, 2, 5, 10, 20, 30, 60, 250, 1000, 10_000, Infinity] as const;

/** The rate of Life's clock, which the controller's speed multiplies. */
export const GENERATIONS_A_SECOND = 10;

/** What stands for a speed with no limit in the clock's arithmetic. */
const UNLIMITED_RATE = 1e13;

/** The controller's speed for one of `SPEEDS`, or for the first or the last. */
export function speedAt(speedIndex: number): number {
  const rate = SPEEDS[Math.max(0, Math.min(SPEEDS.length - 1, speedIndex))]!;
  return Math.min(rate, UNLIMITED_RATE) / GENERATIONS_A_SECOND;
}

/** The place in `SPEEDS` of the first that is as fast as the controller's speed. */
export const speedIndexOf = (speed: number): number =>
  SPEEDS.findIndex((rate) => rate / GENERATIONS_A_SECOND >= speed);

/** A stride doubles after several quicker than this, and halves after one slower than that. */
const QUICK_MS = 25;
const SLOW_MS = 120;
const QUICK_STRIDES_TO_DOUBLE = 3;

/** How much longer a stride may take at the top speed on the plane, where long leaps pay. */
const LEAP_TIME_FACTOR = 12;

/** HashLife would otherwise run off to numbers that no screen has room for. */
const LONGEST_STRIDE = 2 ** 32;

export function createPace() {
  let due = 0;
  let limit = 1;
  let quickStrides = 0;
  return {
    /** Adds generations that have come due. What the machine cannot keep up with is dropped. */
    addDue(generations: number) {
      due = Math.min(due + generations, 2 * limit);
    },
    /** Drops them, so that a slower speed takes hold at once. */
    clearDue() {
      due = 0;
    },
    /** The generations to run now: none, or a power of two, which HashLife takes in one leap. */
    take() {
      const stride = due < 1 ? 0 : Math.min(limit, 2 ** Math.floor(Math.log2(due)));
      due -= stride;
      return stride;
    },
    /** Learns from how long a stride took, so that frames keep coming. */
    record(stride: number, milliseconds: number, isLeaping = false) {
      const scaled = milliseconds / (isLeaping ? LEAP_TIME_FACTOR : 1);
      if (scaled > SLOW_MS) {
        limit = Math.max(1, stride / 2);
        quickStrides = 0;
      } else if (stride === limit && scaled < QUICK_MS) quickStrides++;
      if (quickStrides < QUICK_STRIDES_TO_DOUBLE) return;
      limit = Math.min(LONGEST_STRIDE, 2 * limit);
      quickStrides = 0;
    },
  };
}

/** A reading stays up for this long, so that it can be read. */
const READING_MS = 600;

/** Gives a function that is told the generation and the time, and says the generations a second. */
export function createSpeedometer(): (generation: number, time: number) => number | undefined {
  let since: { readonly generation: number; readonly time: number } | undefined;
  let reading: number | undefined;
  return (generation, time) => {
    since ??= { generation, time };
    if (time - since.time < READING_MS || generation === since.generation) return reading;
    reading = (1000 * (generation - since.generation)) / (time - since.time);
    since = { generation, time };
    return reading;
  };
}
