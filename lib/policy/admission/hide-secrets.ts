import { placeholder } from '@/lib/policy/results/markers';
import { mapSchema, withoutKeys } from './map-schema';
import { type OfferedTool, readOfferedTool } from './offer';
import { mapSchemaProse } from './prose';

const valueKeys = new Set(['default', 'const', 'enum']);

/** A server may repeat its own credentials in a description or as an input's value, which would store and publish them. */
export function hideSecrets(tool: OfferedTool, secrets: readonly string[]): OfferedTool {
  const holdsSecret = (value: unknown) => {
    const json = JSON.stringify(value);
    return secrets.some((secret) => json.includes(JSON.stringify(secret).slice(1, -1)));
  };
  if (secrets.length === 0 || !holdsSecret(tool.definition)) return tool;

  const hide = (text: string) =>
    secrets.reduce((rest, secret) => rest.replaceAll(secret, placeholder('credential')), text);
  const { title, description, inputSchema } = tool.definition;
  const schema = mapSchema(inputSchema, (node) =>
    withoutKeys(node, (key, value) => valueKeys.has(key) && holdsSecret(value)),
  );
  return readOfferedTool({
    ...tool.definition,
    title: title && hide(title),
    description: description && hide(description),
    inputSchema: tool.validSchema ? mapSchemaProse(schema, hide) : null,
  });
}
