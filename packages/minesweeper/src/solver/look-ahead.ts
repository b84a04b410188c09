// Chooses a guess by looking one move ahead. A cell is worth the chance of surviving both it and
// the best move after it, with a bonus for the chance that it makes some other cell safe.
import type { Budget } from './budget';
import type { Census } from './census';
import { findSunkRisks } from './coin-flips';
import { UNKNOWN, type Field } from './field';
import { findRisks, riskByCell, type Risks } from './risks';
import { outcomesOf } from './suppose';
import { T } from './tuning';

const ROUNDING = 1e-9;

interface Candidate {
  readonly cell: number;
  readonly safety: number;
  /** The safety, with most of the risk that cannot be avoided given back. */
  readonly merit: number;
}

export function lookAhead(
  field: Field,
  census: Census,
  risks: Risks,
  budget: Budget,
): number | undefined {
  const riskAt = riskByCell(field, risks);
  const sunk = findSunkRisks(field, census, budget);
  for (const [cell, risk] of sunk) if (risk >= riskAt[cell]! * (1 - ROUNDING)) return cell;

  const rate = (cell: number): Candidate => {
    const safety = 1 - riskAt[cell]!;
    return { cell, safety, merit: safety + T.influence * (sunk.get(cell) ?? 0) };
  };
  const inside = new Set(field.cellsThatAre(UNKNOWN));
  const frontier = risks.frontier.flatMap(({ cells }) => cells);
  for (const cell of frontier) inside.delete(cell);
  const all = [...frontier, ...pickInterior(field, inside)]
    .map(rate)
    .sort((a, b) => b.merit - a.merit);

  const dead = new Set<number>();
  const living: Candidate[] = [];
  for (const candidate of all) {
    if (living.length > 0 && candidate.merit < living[0]!.merit * T.deadMargin) break;
    const neighbors = field.unknownNeighbors(candidate.cell);
    let isDead = neighbors.length === 0;
    if (!isDead && !neighbors.some((cell) => inside.has(cell))) {
      const first = outcomesOf(census, candidate.cell, neighbors, budget).next().value!;
      isDead = first.chance >= candidate.safety * (1 - ROUNDING);
    }
    if (isDead) dead.add(candidate.cell);
    else living.push(candidate);
  }

  let best: { cell: number; score: number; freed: number[] } | undefined;
  for (const { cell, safety, merit } of living) {
    if (merit < living[0]!.merit * T.margin) break;
    let left = safety;
    let survival = 0;
    let progress = 0;
    let common: number[] | undefined;
    const seen: { chance: number; freed: number }[] = [];
    const scoreOf = (s: number, p: number) => s * (merit / safety) * (1 + T.progress * p);
    let pruned = false;
    for (const outcome of outcomesOf(census, cell, field.unknownNeighbors(cell), budget)) {
      const next = findRisks(outcome.census);
      let first = next.interior;
      let second = outcome.census.interior > 1 ? first : 1;
      const freed: number[] = [];
      for (const { cells, risk } of next.frontier) {
        if (risk > second) continue;
        for (const other of cells) {
          if (dead.has(other)) continue;
          if (risk === 0) freed.push(other);
          second = Math.min(second, Math.max(first, risk));
          first = Math.min(first, risk);
        }
      }
      common = common ? common.filter((other) => freed.includes(other)) : freed;
      seen.push({ chance: outcome.chance, freed: freed.length + (next.interior === 0 ? 1 : 0) });
      survival += outcome.chance * (1 - first * (1 - T.blend) - second * T.blend);
      if (first === 0) progress += outcome.chance;
      left -= outcome.chance;
      if (best && scoreOf(survival + left, progress + left) <= best.score) {
        pruned = true;
        break;
      }
      if (left < ROUNDING) break;
    }
    if (pruned) continue;
    if (T.linked)
      progress = seen.reduce(
        (sum, { chance, freed }) => sum + (freed > common!.length ? chance : 0),
        0,
      );
    const score = scoreOf(survival, progress);
    if (!best || score > best.score) best = { cell, score, freed: common ?? [] };
  }
  if (!best) return undefined;
  return best.freed.reduce((a, b) => (riskAt[b]! < riskAt[a]! - ROUNDING ? b : a), best.cell);
}

function pickInterior(field: Field, inside: ReadonlySet<number>): number[] {
  const ranked: { cell: number; rank: number }[] = [];
  for (const cell of inside) {
    const neighbors = field.unknownNeighbors(cell);
    const blind = neighbors.filter((other) => inside.has(other)).length;
    if (blind < 8) ranked.push({ cell, rank: blind * 2 + neighbors.length / 8 });
  }
  return ranked
    .sort((a, b) => a.rank - b.rank)
    .slice(0, T.interior)
    .map(({ cell }) => cell);
}
