'use client';

export { PageFailed as default } from '@/components/console/dead-ends';
