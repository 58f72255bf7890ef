import type { Messages } from '@lilypad-arcade/cabinet/localize';

const HOW_TO = 'Crack every geode, dodge the pieces, and watch for the saucer.';
const GOAL = 'Crack every geode. What leaves one edge comes back at the other.';

/** The game's own words, by their English. They are model-translated. The cabinet brings all others. */
export const messages: Messages = {
  de: {
    [HOW_TO]: 'Knacke jede Geode, weiche den Splittern aus und achte auf das Ufo.',
    [GOAL]: 'Knacke jede Geode. Was an einem Rand verschwindet, kommt am anderen zurück.',
    Turn: 'Drehen',
    Thrust: 'Schub',
    Fire: 'Feuer',
    'Extra ship!': 'Extraschiff!',
  },
  es: {
    [HOW_TO]: 'Rompe todas las geodas, esquiva los trozos y vigila el platillo.',
    [GOAL]: 'Rompe todas las geodas. Lo que sale por un borde vuelve por el otro.',
    Turn: 'Girar',
    Thrust: 'Impulso',
    Fire: 'Disparar',
    'Extra ship!': '¡Nave extra!',
  },
  fr: {
    [HOW_TO]: 'Brisez chaque géode, évitez les éclats et guettez la soucoupe.',
    [GOAL]: 'Brisez chaque géode. Ce qui sort par un bord revient par l’autre.',
    Turn: 'Tourner',
    Thrust: 'Poussée',
    Fire: 'Tirer',
    'Extra ship!': 'Vaisseau bonus\u00a0!',
  },
  ja: {
    [HOW_TO]: '破片をよけながらジオードをすべて砕こう。円盤に注意。',
    [GOAL]: 'ジオードをすべて砕こう。端から出たものは反対側から戻ってきます。',
    Turn: '旋回',
    Thrust: '加速',
    Fire: '発射',
    'Extra ship!': '残機アップ！',
  },
};
