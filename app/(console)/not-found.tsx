export { PageNotFound as default } from '@/components/console/dead-ends';
