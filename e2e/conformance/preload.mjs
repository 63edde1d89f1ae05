import { register } from 'node:module';
import { Server } from 'node:net';

register('./glob-hook.mjs', import.meta.url);

// The suite's servers name no host, and would listen on every interface. It reads their port at once,
// and naming a host makes `listen` asynchronous, so the address is set one step further down.
const bind = Server.prototype._listen2;
Server.prototype._listen2 = function (address, port, family, ...rest) {
  return address ? bind.call(this, address, port, family, ...rest) : bind.call(this, '127.0.0.1', port, 4, ...rest);
};
