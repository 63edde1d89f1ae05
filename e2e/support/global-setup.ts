import { buildServer } from '@/scripts/bundle';

// Worker threads and child processes run the bundles, so they must match the source under test.
export const setup = buildServer;
