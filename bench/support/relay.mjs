// The floor: HTTP to stdio and back, with nothing but the renumbering of requests.
import { spawn } from 'node:child_process';
import { createServer } from 'node:http';
import { createInterface } from 'node:readline';

const [port, command, ...args] = process.argv.slice(2);
const child = spawn(command, args, { stdio: ['pipe', 'pipe', 'inherit'] });
const waiting = new Map();
let nextId = 0;

createInterface({ input: child.stdout }).on('line', (line) => {
  const message = JSON.parse(line);
  const { id, response } = waiting.get(message.id);
  waiting.delete(message.id);
  response.setHeader('content-type', 'application/json').end(JSON.stringify({ ...message, id }));
});

createServer((request, response) => {
  let body = '';
  request
    .setEncoding('utf8')
    .on('data', (chunk) => (body += chunk))
    .on('end', () => {
      const message = JSON.parse(body || '{}');
      if (message.id === undefined) return response.writeHead(202).end();
      waiting.set(++nextId, { id: message.id, response });
      child.stdin.write(`${JSON.stringify({ ...message, id: nextId })}\n`);
    });
}).listen(Number(port), '127.0.0.1');
