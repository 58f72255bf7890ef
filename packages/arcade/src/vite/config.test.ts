import { expect, test } from 'vitest';
import { arcade } from './index.js';

const VALID = { id: 'star-hall', name: 'Star Hall', logo: './logo.svg', games: ['./a.js'] };

test.each([
  [{ games: [] }, 'games must list 1 to 20 games, but lists 0'],
  [{ games: Array(21).fill('./a.js') }, 'games must list 1 to 20 games, but lists 21'],
  [{ games: [{ id: 'snake' }] }, 'games.0 must be the name of a module'],
  [{ theme: { accent: 'navy' } }, 'theme.accent (#000080) is too dark'],
  [{ id: undefined }, 'id must be up to 40 small letters and digits'],
  [{ id: 'Star Hall' }, 'id must be up to 40 small letters and digits'],
  [{ name: ' ' }, 'name must be one line of 1 to 40 characters'],
  [{ name: 'A'.repeat(41) }, 'name must be one line of 1 to 40 characters'],
  [{ name: 'Two\nlines' }, 'name must be one line'],
  [{ logo: undefined }, 'logo must be the path of an SVG, PNG, JPEG or WebP file'],
  [{ logo: 'logo.psd' }, 'but is "logo.psd"'],
  [{ server: 'scores.example.org' }, 'server must be an address such as'],
  [{ server: 'https://a.example; script-src *' }, 'server must be an address such as'],
  [{ title: 'Star Hall' }, 'title is not an option'],
  [{ messages: ['de'] }, 'messages must be an object with a table for each language'],
  [{ messages: { german: {} } }, 'messages.german must be a language tag'],
  [{ messages: { de: 'Spielen' } }, 'messages.de must be a table such as'],
  [{ messages: { de: { Play: 1 } } }, 'messages.de must give a string for "Play"'],
  [{ messages: { de: { 'Level {0}': 'Stufe {1}' } } }, 'messages.de uses {1} for "Level {0}"'],
  [{ theme: 'dark' }, 'theme must be an object'],
  [{ theme: { accent: 'bleu' } }, 'theme.accent must be an opaque colour'],
  [{ theme: { panel: '#0008' } }, 'theme.panel must be an opaque colour'],
  [{ theme: { text: 'white;color:red' } }, 'theme.text must be an opaque colour'],
  [{ theme: { text: '#222' } }, 'theme.text (#222222) is hard to read on theme.background'],
  [{ theme: { font: 'serif}</style>' } }, 'theme.font must be a list of font families'],
])('%j is refused', (changes, message) => {
  expect(() => arcade({ ...VALID, ...changes } as never)).toThrow(message);
});

test.each(['black', 'white', '#bbb', 'hsl(200 80% 25%)', 'rgb(90, 0, 0)'])(
  'a background of %s is all that a theme needs',
  (background) => {
    expect(() => arcade({ ...VALID, theme: { background } })).not.toThrow();
  },
);
