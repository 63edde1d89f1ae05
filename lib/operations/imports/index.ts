export { addSampleShop } from './add-sample-shop';
export { getGatehouseCommand } from './get-gatehouse-command';
export { previewImport } from './preview-import';
