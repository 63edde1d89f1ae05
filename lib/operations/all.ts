export * from './activity';
export * from './agents';
export * from './approvals';
export * from './connections';
export * from './imports';
export * from './notifications';
export * from './people';
export * from './screens';
