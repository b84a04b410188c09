import type { Warning } from '@recreo/arkanoid';
import { note } from '../common/output';

export function noteWarnings(warnings: readonly Warning[]): void {
  for (const { message } of warnings) note(`recreo: warning: ${message}`);
}
