#!/usr/bin/env node
// The scripted server, with bad habits: it outlives its input and starts a helper that it never stops.
// HELPER=stubborn makes the helper ignore SIGTERM and leave the process group, as a browser does.
import { spawn } from 'node:child_process';

const stubborn = process.env.HELPER === 'stubborn';
const idle = `${stubborn ? "trap '' TERM; " : ''}sleep 300; exit`;
spawn('sh', ['-c', idle, process.argv[2]], { detached: stubborn, stdio: ['ignore', 'inherit', 'inherit'] });
setTimeout(() => process.exit(), 300_000);
await import('./scripted.mjs');
