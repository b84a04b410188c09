import { initialize } from '@recreo/life';
import { serveTasks } from '../workers';
import { createTasks } from './tasks';

serveTasks(createTasks(initialize));
