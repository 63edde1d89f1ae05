export { checkPattern } from './check-pattern';
export { exemptTool } from './exempt-tool';
export { getScreenSettings } from './get-screen-settings';
export { saveScreenOverrides } from './save-screen-overrides';
export { saveScreenSettings } from './save-screen-settings';
export { screen } from './screen';
