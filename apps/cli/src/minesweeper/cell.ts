import type { Position } from '@recreo/core';

/** A cell as people count, from 1. */
export const describeCell = ({ row, column }: Position): string =>
  `row ${row + 1}, column ${column + 1}`;
