import { workerData } from 'node:worker_threads';
import { readAhead, taskFor, type Plan, type ReadAhead, type Stretch } from './task.js';

// Tinypool puts its own data before ours.
const task = taskFor((workerData as [unknown, Plan])[1]);

export default function read(stretch: Stretch): ReadAhead<unknown> | undefined {
  return readAhead(task, stretch);
}
