export type { ArcadeConfig, Theme } from './config.js';
