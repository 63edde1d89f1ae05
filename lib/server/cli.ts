import { Command } from 'commander';
import { serverInfo } from '@/lib/gateway/server-info';
import { Fault } from '@/lib/policy/fault';
import { showHidden } from '@/lib/policy/text';
import { addUpkeepCommands } from './upkeep/commands';

// Each command loads its own code, so the bridge starts without the server's.
const program = new Command('gatehouse')
  .description('A console and gateway between AI agents and external MCP servers.')
  .version(serverInfo.version)
  .configureOutput({ outputError: (message, write) => write(showHidden(message)) });

program
  .command('serve')
  .description('serve the console, the admin API and the MCP endpoint (the default)')
  .action(async () => {
    const settings = (await import('./settings')).readSettings();
    await (await import('./serve')).serve(settings);
  });

program
  .command('bridge')
  .description('connect a client that only starts commands; the key comes from GATEHOUSE_AGENT_KEY')
  .argument('<url>', 'the address of the MCP endpoint')
  .action(async (url: string) => (await import('./bridge/bridge')).runBridge(url, process.env.GATEHOUSE_AGENT_KEY));

addUpkeepCommands(program);

try {
  await program.parseAsync(process.argv.length > 2 ? process.argv : [...process.argv, 'serve']);
} catch (error) {
  console.error(error instanceof Fault ? showHidden(error.message) : error);
  process.exitCode = 1;
}
// Next.js leaves handles open. Pending output is written first.
process.stdout.write('', () => process.exit());
