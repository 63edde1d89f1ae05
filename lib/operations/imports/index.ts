export { getGatehouseCommand } from './get-gatehouse-command';
export { previewImport } from './preview-import';
