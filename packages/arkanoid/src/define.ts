import { defineCabinet } from '@lilypad-arcade/cabinet';
import { ArkanoidElement } from './index.js';

defineCabinet('arcade-arkanoid', ArkanoidElement);
