import { entryPoints, publicPackages } from './scripts/workspace.js';

export default {
  name: 'Recreo',
  entryPoints: publicPackages().flatMap(({ folder }) => Object.values(entryPoints(folder))),
  tsconfig: 'tsconfig.packages.json',
  readme: 'none',
  out: 'dist/docs/api',
  disableSources: true,
  excludeExternals: true,
  skipErrorChecking: true,
  logLevel: 'Warn',
  // An export without a comment fails the build.
  validation: { notDocumented: true, notExported: false },
  requiredToBeDocumented: ['Module', 'Variable', 'Function', 'Class', 'Interface', 'TypeAlias'],
  treatWarningsAsErrors: true,
};
