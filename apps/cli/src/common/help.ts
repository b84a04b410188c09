/** The end of a command's help: `.addHelpText('after', examples([command, purpose], …))`. */
export function examples(...list: (readonly [command: string, purpose: string])[]): string {
  const entries = list.map(([command, purpose]) => `  # ${purpose}\n  ${command}`);
  return `\nExamples:\n${entries.join('\n\n')}`;
}
