import { test } from '../support/languages/proofreader.js';
import { tour } from '../support/tour.js';

test('every page and panel of the usual tour reads well in a longer language', async ({
  page,
  openGame,
  proofreader,
}) => {
  test.slow();
  await tour(page, openGame, (place) => proofreader.inspect(place));
});
