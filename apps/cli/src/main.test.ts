import { describe, expect, it } from 'vitest';
import manifest from '../../../package.json';
import { recreo } from './common/command.fixture';
import { hasTerminal, openTerminal } from './common/terminal.fixture';

describe('recreo', () => {
  it('prints its version', () => {
    expect(recreo(['--version'])).toEqual({
      status: 0,
      stdout: `${manifest.version}\n`,
      stderr: '',
    });
  });

  it('has help with examples at every level', () => {
    const commands = [[]];
    for (const command of commands) {
      const { status, stdout } = recreo([...command, '--help']);
      expect({ command, status, stdout }).toMatchObject({
        status: 0,
        stdout: expect.stringMatching(/\nExamples:\n {2}# .*\n.*recreo /),
      });
      const [, list = ''] = /\nCommands:\n([^]*?)\n\n/.exec(stdout) ?? [];
      for (const [name] of list.matchAll(/(?<=^ {2})(?!help)[\w-]+/gm))
        commands.push([...command, name]);
    }
    expect(commands).toContainEqual(['samegame', 'play']);
  });

  it('answers a mistake with one line and exit code 2', () => {
    expect(recreo(['samegam'])).toEqual({
      status: 2,
      stdout: '',
      stderr: "recreo: unknown command 'samegam' (Did you mean samegame?)\n",
    });
  });

  it.runIf(hasTerminal)('prints its help in a terminal', async () => {
    const terminal = openTerminal(['--help'], { rows: 50 });
    expect(await terminal.exited()).toBe(0);
    expect(terminal.text()).toContain('Usage: recreo');
    expect(terminal.restored()).toBe(true);
  });
});
