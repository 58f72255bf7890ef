/** The arcade's colours that this game's picture shares. */
export const PALETTE = {
  night: '#0b0f1e',
  text: '#f2f5ff',
  lime: '#8cf06a',
  pink: '#ff6fb5',
  amber: '#ffc94d',
  foam: '#c9f1ff',
  shadow: '#04102255',
};
