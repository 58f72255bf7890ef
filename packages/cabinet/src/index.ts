export { ArcadeCabinet, defineCabinet } from './cabinet.js';
export type { Phase } from './controllers/play.js';
export type { CabinetStorage } from './extras/storage.js';
export type { ArcadeEvent, ArcadeEventDetail, ArcadeEventMap } from './events.js';
export type { Game, Mode, Soundtrack } from './game.js';
export { STANDARD_MODE } from './run-setup.js';
export { Screen, type Moment } from './screen.js';
export { widgetStyles } from './styles/widgets.js';
export { lettering } from './templates/lettering.js';
