// What the command shares with this package. It is bundled from this source, and is not published.
export { blame, endsRun } from '../errors';
export { aboutFile, checkNotInput } from '../files';
export { importGame } from '../user-modules';
