export { checkConformance, type ConformanceOptions } from './conformance.ts';
