// The suite starts its client once for each scenario, all at once. This hands the scenario to the test's own process,
// so that the machine does not have to load forty clients.
import { request } from 'node:http';

const [port, url] = process.argv.slice(2);
const { MCP_CONFORMANCE_SCENARIO: name, MCP_CONFORMANCE_PROTOCOL_VERSION: revision } = process.env;
const context = JSON.parse(process.env.MCP_CONFORMANCE_CONTEXT ?? '{}');

request({ host: '127.0.0.1', port, method: 'POST' }, (answer) => answer.pipe(process.stdout)).end(
  JSON.stringify({ name, url, revision, context }),
);
