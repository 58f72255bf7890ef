/** Three tones of one colour. */
export type Tones = readonly [light: string, body: string, dark: string];

// The colours that bricks, capsules and the paddle share.
export const WHITE: Tones = ['#ffffff', '#f1eefc', '#aaa5cc'];
export const ORANGE: Tones = ['#ffc98f', '#ff8f33', '#b84e0e'];
export const CYAN: Tones = ['#bdf5ff', '#3fd4f5', '#1483ad'];
export const GREEN: Tones = ['#cdffb0', '#66dd52', '#26892f'];
export const RED: Tones = ['#ffa3a0', '#f5434f', '#a11733'];
export const BLUE: Tones = ['#a3bfff', '#4473f7', '#2236a8'];
export const PINK: Tones = ['#ffc4e4', '#ff66b8', '#b02879'];
export const YELLOW: Tones = ['#fffbc2', '#ffe23f', '#c2950e'];
export const SILVER: Tones = ['#eef3fb', '#9aa7bd', '#4b566e'];
export const GOLD: Tones = ['#ffe9a3', '#d69a22', '#754508'];

/** The edge that sets a letter or a sign off from what is behind it. */
export const INK = '#0b0f1e';
