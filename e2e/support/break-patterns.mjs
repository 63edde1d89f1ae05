// Loaded into a Gatehouse with --import: an owner's pattern then throws on a text that asks for it.
import { RE2JS } from 're2js';

const { test } = RE2JS.prototype;
RE2JS.prototype.test = function (text) {
  if (text.includes('break the pattern')) throw new Error('The pattern engine failed.');
  return test.call(this, text);
};
