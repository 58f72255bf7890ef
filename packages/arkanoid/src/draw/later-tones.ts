import type { Tones } from './tones.js';

// The colours that the first frame can do without.
export const VIOLET: Tones = ['#e0c8ff', '#9a62f5', '#522aa8'];
export const TEAL: Tones = ['#b5ffe6', '#22c79a', '#0b6e5c'];
export const FIRE: Tones = ['#ffe9a3', '#ff9a2e', '#e0401a'];
