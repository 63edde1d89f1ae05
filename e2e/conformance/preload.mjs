import { register } from 'node:module';
import '../support/servers/loopback-only.mjs';

register('./glob-hook.mjs', import.meta.url);
