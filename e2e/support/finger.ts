import type { Page } from '@playwright/test';

/** Real touches, which come, move and go independently. */
export async function fingersOn(page: Page) {
  const session = await page.context().newCDPSession(page);
  const places = new Map<number, { id: number; x: number; y: number }>();
  const send = async (
    type: 'touchStart' | 'touchMove' | 'touchEnd' | 'touchCancel',
    touchPoints = [...places.values()],
  ) => {
    await session.send('Input.dispatchTouchEvent', { type, touchPoints });
  };
  return [0, 1].map((id) => {
    const put = (type: 'touchStart' | 'touchMove') => (x: number, y: number) => {
      places.set(id, { id, x, y });
      return send(type);
    };
    return {
      down: put('touchStart'),
      move: put('touchMove'),
      up() {
        const lifted = places.get(id)!;
        places.delete(id);
        return send('touchEnd', [lifted]);
      },
      cancel() {
        places.clear();
        return send('touchCancel');
      },
    };
  });
}

/** One real touch. */
export const fingerOn = async (page: Page) => (await fingersOn(page))[0];
