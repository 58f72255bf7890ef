import { defineCabinet } from '@lilypad-arcade/cabinet';
import { FroggerSimpleElement } from './index.js';

defineCabinet('arcade-frogger-simple', FroggerSimpleElement);
