// How Changesets writes a changelog: each summary as it is, with no commit before it.
export default {
  getReleaseLine: ({ summary }) => `- ${summary.replaceAll('\n', '\n  ')}`,
  // All the packages have one version, so a list of updated dependencies would say nothing.
  getDependencyReleaseLine: () => '',
};
