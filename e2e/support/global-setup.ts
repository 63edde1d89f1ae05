import { buildServer } from '@/scripts/bundle';
import { prepareTemplate } from './database-template';

export async function setup() {
  // Worker threads and child processes run the bundles, so they must match the source under test.
  await buildServer();
  await prepareTemplate();
}
