import { defineCabinet } from '@lilypad-arcade/cabinet';
import { FroggerClassicElement } from './index.js';

defineCabinet('arcade-frogger-classic', FroggerClassicElement);
