import { createServer } from 'node:http';

/** Serves on loopback, prints its URL as the first line, and ends with the process that started it. */
export function listen(port, path, handle) {
  const server = createServer(handle);
  server.listen(Number(port), '127.0.0.1', () => console.log(`http://127.0.0.1:${server.address().port}${path}`));
  process.on('disconnect', () => process.exit());
}
