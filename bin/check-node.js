// Imported first, and written for any Node that can load a module.
if (Number.parseInt(process.versions.node, 10) < 26) {
  console.error(`Gatehouse needs Node.js 26 or newer, and this is ${process.versions.node}.`);
  process.exit(1);
}
