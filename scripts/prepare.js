// npm runs this when it installs the repository from a git URL, which needs the umbrella built.
// pnpm runs it on every install in the workspace, which does not, and runs `prepack` for a git URL.
import { run } from './run.js';

if (!process.env.npm_config_user_agent?.startsWith('pnpm')) run('npm', ['run', 'prepack']);
