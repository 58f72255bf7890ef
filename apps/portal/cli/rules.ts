// The score server's workers import this file, so it is an entry of the bundle.
import { rules as arkanoid } from '@lilypad-arcade/arkanoid/rules';
import { rules as froggerClassic } from '@lilypad-arcade/frogger-classic/rules';
import { rules as froggerSimple } from '@lilypad-arcade/frogger-simple/rules';

export const rules = [froggerSimple, froggerClassic, arkanoid];
