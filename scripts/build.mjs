// Also npm's `prepare` step: before `npm pack`, in an install from git, and after `npm install` in a clone.
import { existsSync } from 'node:fs';
import { build, markInstalled } from './steps.mjs';

if (['install', 'ci'].includes(process.env.npm_command) && existsSync('node_modules/tsx')) markInstalled();
build();
