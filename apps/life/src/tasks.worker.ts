import { serveJob } from '@recreo/ui/worker';
import { answerTo, type Tasks } from './tasks';

serveJob(({ name, input }: { name: keyof Tasks; input: unknown }) => answerTo(name, input));
