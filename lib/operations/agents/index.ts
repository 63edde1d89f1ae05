export { createAgent } from './create-agent';
export { getAgent } from './get-agent';
export { listAgents } from './list-agents';
export { revokeAgent } from './revoke-agent';
export { rotateAgentKey } from './rotate-agent-key';
export { updateAgent } from './update-agent';
