import { isJsonObject } from '@/lib/policy/json';

/** An entry of `tools/list`. */
interface Listing {
  name: string;
  description?: string;
  inputSchema?: unknown;
}

/** As their makers and users report them. */
const toolCounts = [
  { client: 'Cursor', tools: 40 },
  { client: 'Windsurf', tools: 100 },
  { client: 'VS Code', tools: 128 },
];
const heavyListTokens = 30_000;
const portableInputName = /^[\w.-]{1,64}$/;

/** A rough cost in a model's context: four characters a token. */
export const estimateTokens = ({ name, description, inputSchema }: Listing): number =>
  Math.ceil(JSON.stringify({ name, description, inputSchema }).length / 4);

const inputNames = ({ inputSchema }: Listing) =>
  isJsonObject(inputSchema) && isJsonObject(inputSchema.properties) ? Object.keys(inputSchema.properties) : [];

const refersOutside = ({ inputSchema }: Listing) => /"\$ref":"[^#]/.test(JSON.stringify(inputSchema ?? {}));

function names(listings: readonly Listing[]): string {
  const more = listings.length > 3 ? [`${listings.length - 3} more`] : [];
  return new Intl.ListFormat('en').format([...listings.slice(0, 3).map(({ name }) => name), ...more]);
}

/** What in an agent's tool list would trouble a known client, each with its remedy. */
export function clientWarnings(listings: readonly Listing[]): string[] {
  const warnings: string[] = [];
  const remedy = 'Give this agent fewer connections, or switch it to search mode.';

  const exceeded = toolCounts.filter(({ tools }) => listings.length > tools);
  if (exceeded.length > 0) {
    const clients = new Intl.ListFormat('en').format(exceeded.map(({ client, tools }) => `${client} (${tools})`));
    warnings.push(`${listings.length} tools is more than ${clients} may take. ${remedy}`);
  }
  const tokens = listings.reduce((sum, listing) => sum + estimateTokens(listing), 0);
  if (tokens > heavyListTokens) {
    warnings.push(`The list costs about ${tokens.toLocaleString('en')} tokens in every conversation. ${remedy}`);
  }
  const oddlyNamed = listings.filter((listing) => inputNames(listing).some((name) => !portableInputName.test(name)));
  if (oddlyNamed.length > 0) {
    warnings.push(
      `Claude takes only input names of up to 64 letters, digits, "_", "." and "-", and may reject the whole list over ${names(oddlyNamed)}. Switch off what the agent can do without, or use search mode.`,
    );
  }
  const referring = listings.filter(refersOutside);
  if (referring.length > 0) {
    warnings.push(`Clients do not fetch the outside schema that a $ref points to in ${names(referring)}.`);
  }
  return warnings;
}
