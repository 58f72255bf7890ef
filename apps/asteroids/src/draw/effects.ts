import { Particles, type Frame } from '@lilypad-arcade/cabinet/drawing';
import { msg } from '@lilypad-arcade/cabinet/localize';
import { wrappedCopies, type Point } from '@lilypad-arcade/geometry';
import { blast } from '../assets/index.js';
import { WORLD, type Cue } from '../rules/state.js';

const BLAST_FRAMES = 12;
const BLAST_SECONDS = 0.6;
const MINERALS = ['#d36bff', '#47ffe7', '#ffc247'];
const LETTERING = { size: 14, colour: 'white', outline: '#120c24' };

/** Splinters, fireballs and points. They are decoration, so the rules know nothing of them. */
export class Effects {
  readonly #particles = new Particles();
  #blasts: { at: Point; seconds: number }[] = [];

  react(cue: Cue): void {
    if (cue.type === 'cracked') {
      const { rock } = cue;
      this.#scatter(rock, rock.radius, [MINERALS[rock.mineral] ?? 'white', '#8f89a8', 'white']);
      this.#particles.label(String(cue.points), rock.x, rock.y, LETTERING);
    } else if (cue.type === 'crashed' || cue.type === 'saucer-hit') {
      this.#scatter(cue.at, 60, ['#ff8a3d', '#fff3c4', '#f0384f']);
      this.#blasts.push({ at: cue.at, seconds: 0 });
      if ('points' in cue) this.#particles.label(String(cue.points), cue.at.x, cue.at.y, LETTERING);
    } else if (cue.type === 'extra-life') {
      this.#particles.label(msg('Extra ship!'), 360, 120, { ...LETTERING, size: 26 });
    }
  }

  draw(frame: Frame): void {
    for (const { at, seconds } of this.#blasts) {
      const age = seconds / BLAST_SECONDS;
      // Under reduced motion, one picture fades instead.
      const picture = blast.frame(BLAST_FRAMES * (frame.reducedMotion ? 0.25 : age));
      const opacity = frame.reducedMotion ? 1 - age : 1;
      for (const { x, y } of wrappedCopies(at, picture.width / 2, WORLD)) {
        frame.stamp(picture, x, y, { opacity });
      }
    }
    this.#blasts = this.#blasts.filter(
      (each) => (each.seconds += frame.elapsedSeconds) < BLAST_SECONDS,
    );
    this.#particles.draw(frame);
  }

  #scatter(at: Point, radius: number, colours: string[]): void {
    const spray = { colours, count: 8 + Math.round(radius / 3), size: 9, speed: 110 + 2 * radius };
    for (const copy of wrappedCopies(at, radius, WORLD)) {
      this.#particles.burst({ ...copy, ...spray, seconds: 0.8, shape: 'shard' });
    }
  }
}
