import { initialize } from '@recreo/life/extended';
import { createTasks } from '../life/tasks';
import { serveTasks } from '../workers';

serveTasks(createTasks(initialize));
