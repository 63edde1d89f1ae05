export { getChain, verifyLog } from './chain';
export { exportCalls, exportChanges } from './export-log';
export { getCall } from './get-call';
export { getOverview } from './get-overview';
export { listCalls } from './list-calls';
export { listChanges } from './list-changes';
export { getRetention, setRetention } from './retention';
