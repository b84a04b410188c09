// npm runs this when it installs the repository from a git URL, which needs the umbrella built.
// pnpm runs it on every install in the workspace, which does not, and runs `prepack` for a git URL.
import { execSync } from 'node:child_process';

if (!process.env.npm_config_user_agent?.startsWith('pnpm')) {
  execSync('npm run build:umbrella', { stdio: 'inherit' });
}
