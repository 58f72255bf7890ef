import { textSprite, type LetteringStyle } from './lettering.js';
import { fillOval } from './shapes.js';
import type { Sprite } from './sprite.js';
import type { Frame } from './view.js';

/** A spray of particles from one place. Lengths are in world units. */
export interface Burst {
  x: number;
  y: number;
  /** At most 400 particles live at once. */
  count: number;
  /** CSS colours, which the particles share out. */
  colours: readonly string[];
  /** The width of the largest particle. */
  size: number;
  /** The speed of the fastest particle, per second. */
  speed: number;
  /** How long the longest-lived particle lasts. The default is 0.6. */
  seconds?: number;
  /** Downward pull, per second per second. */
  gravity?: number;
  /** Round drops, which is the default, or tumbling shards. */
  shape?: 'drop' | 'shard';
}

interface Particle {
  x: number;
  y: number;
  velocityX: number;
  velocityY: number;
  gravity: number;
  age: number;
  lifetime: number;
  draw: (frame: Frame, particle: Particle, progress: number) => void;
}

const MAX_PARTICLES = 400;

/** Short-lived decoration: sprays and rising text. Its randomness is separate from the run's. */
export class Particles {
  #particles: Particle[] = [];

  /** Throws particles in every direction. Under reduced motion they are not drawn. */
  burst({ x, y, count, colours, size, speed, seconds = 0.6, gravity = 0, shape }: Burst): void {
    for (let index = 0; index < count && this.#particles.length < MAX_PARTICLES; index++) {
      const angle = Math.random() * 2 * Math.PI;
      const ownSpeed = speed * (0.3 + 0.7 * Math.random());
      const radius = (size / 2) * (0.5 + 0.5 * Math.random());
      const colour = colours[index % colours.length] ?? 'white';
      this.#particles.push({
        x,
        y,
        velocityX: Math.cos(angle) * ownSpeed,
        velocityY: Math.sin(angle) * ownSpeed,
        gravity,
        age: 0,
        lifetime: seconds * (0.6 + 0.4 * Math.random()),
        draw({ context, reducedMotion }, particle, progress) {
          if (reducedMotion) return;
          const shrunk = radius * (1 - progress * progress);
          if (shape === 'shard') drawShard(context, colour, particle, shrunk, angle + progress * 9);
          else fillOval(context, colour, particle.x, particle.y, shrunk);
        },
      });
    }
  }

  /** Shows text, such as points just won, that rises and fades. */
  label(text: string, x: number, y: number, style: Omit<LetteringStyle, 'align'>): void {
    const sprite: Sprite = textSprite(text, style);
    this.#particles.push({
      x,
      y,
      velocityX: 0,
      velocityY: -style.size * 2,
      gravity: style.size * 1.6,
      age: 0,
      lifetime: 1,
      draw({ stamp, world, reducedMotion }, particle, progress) {
        const margin = sprite.width / 2;
        const insideX = Math.min(Math.max(x, margin), world.width - margin);
        const insideY = Math.max(reducedMotion ? y : particle.y, style.size);
        stamp(sprite, insideX, insideY, { opacity: (1 - progress) * 3 });
      },
    });
  }

  /** Moves and draws every particle. Call it once a frame. */
  draw(frame: Frame): void {
    if (this.#particles.length === 0) return;
    const elapsed = frame.elapsedSeconds;
    this.#particles = this.#particles.filter(({ age, lifetime }) => age + elapsed < lifetime);
    for (const particle of this.#particles) {
      particle.age += elapsed;
      particle.velocityY += particle.gravity * elapsed;
      particle.x += particle.velocityX * elapsed;
      particle.y += particle.velocityY * elapsed;
      particle.draw(frame, particle, particle.age / particle.lifetime);
    }
  }
}

function drawShard(
  context: CanvasRenderingContext2D,
  colour: string,
  { x, y }: Particle,
  radius: number,
  angle: number,
): void {
  context.fillStyle = colour;
  context.beginPath();
  for (const corner of [0, 2.5, 4]) {
    context.lineTo(x + Math.cos(angle + corner) * radius, y + Math.sin(angle + corner) * radius);
  }
  context.fill();
}
