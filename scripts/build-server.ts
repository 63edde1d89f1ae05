import { buildServer } from './bundle';

await buildServer();
