/** Windows has no process groups. There, Node ends the children of a process along with it. */
export const HAS_GROUPS = process.platform !== 'win32';

/** Ends a worker and all that it has started. */
export function killGroup(leader: number): void {
  try {
    process.kill(HAS_GROUPS ? -leader : leader, 'SIGKILL');
  } catch {
    // They have all ended already.
  }
}
