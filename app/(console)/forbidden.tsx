export { PageForbidden as default } from '@/components/console/dead-ends';
