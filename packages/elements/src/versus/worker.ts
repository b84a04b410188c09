// The bot of one match element, off the page's thread.
import { randomSeed } from '@recreo/core';
import { serveTasks } from '../workers';
import { createPlanner } from './opponent';
import type { Planner, PlanRequest } from './plans';

let planner: Planner | undefined;

const tasks = {
  /** Another strength gets another worker. */
  plan: (request: PlanRequest & { readonly strength: number }) =>
    (planner ??= createPlanner(request.strength, randomSeed()))(request),
};

export type Tasks = typeof tasks;

serveTasks(tasks);
