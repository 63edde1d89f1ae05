// Preloaded into programs whose servers name no host, and so would listen on every interface. Some read their port at
// once, and naming a host makes `listen` asynchronous, so the address is set one step further down.
import { Server } from 'node:net';

const bind = Server.prototype._listen2;
Server.prototype._listen2 = function (address, port, family, ...rest) {
  return address ? bind.call(this, address, port, family, ...rest) : bind.call(this, '127.0.0.1', port, 4, ...rest);
};
