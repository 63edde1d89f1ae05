import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { createShop } from './shop';

await createShop().connect(new StdioServerTransport());
