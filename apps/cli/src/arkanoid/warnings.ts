import type { Warning } from '@recreo/arkanoid';
import { note } from '../shared/output';

export function noteWarnings(warnings: readonly Warning[]): void {
  for (const { message } of warnings) note(`recreo: warning: ${message}`);
}
