import type { Effect, Wave } from '@lilypad-arcade/sound';

/** Notes, one after another, of which the last rings on. A `.` is a rest. */
export function phrase(wave: Wave, stepSeconds: number, notes: string, startSeconds = 0): Effect {
  const tones = notes.split(' ').map((pitch, step, all) => ({
    wave,
    pitch,
    seconds: stepSeconds * (step === all.length - 1 ? 5 : 1.6),
    volume: wave === 'square' ? 0.2 : 0.45,
    delaySeconds: startSeconds + step * stepSeconds,
  }));
  return tones.filter(({ pitch }) => pitch !== '.');
}
