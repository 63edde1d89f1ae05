// Imported first, and written for any Node that can load a module.
const [major, minor] = process.versions.node.split('.').map(Number);
if (major < 20 || (major === 20 && minor < 19)) {
  console.error(`Gatehouse needs Node.js 20.19 or newer, and this is ${process.versions.node}.`);
  process.exit(1);
}
