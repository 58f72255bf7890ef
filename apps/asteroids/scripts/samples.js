// Makes crack.wav and boom.wav.
import { writeFileSync } from 'node:fs';
// oxlint-disable-next-line import/default -- Node loads its CommonJS build, which has only this.
import wavefile from 'wavefile';

let seed = 7;
const hiss = () => (seed = (seed * 48271) % 2147483647) / 2 ** 30 - 1;
const ring = (hertz, decay, time) =>
  time < 0 ? 0 : Math.sin(2 * Math.PI * hertz * time) * Math.exp(-decay * time);

/** @type {(name: string, rate: number, seconds: number, levelAt: (time: number) => number) => void} */
function save(name, rate, seconds, levelAt) {
  const levels = Array.from({ length: rate * seconds }, (_, index) => {
    const time = index / rate;
    const fade = Math.min(1, time * 1000, (seconds - time) * 10);
    return Math.round(Math.tanh(levelAt(time)) * fade * 29_000);
  });
  const wav = new wavefile.WaveFile();
  wav.fromScratch(1, rate, '16', levels);
  writeFileSync(new URL(`../src/assets/${name}`, import.meta.url), wav.toBuffer());
}

// A thud and a crunch of stone, then falling splinters of crystal.
let grit = 0;
save('crack.wav', 22_050, 0.5, (time) => {
  grit += (hiss() - grit) * 0.3;
  const splinters = [2093, 3136, 2637, 4186, 3520].reduce(
    (sum, hertz, index) => sum + ring(hertz, 16, time - 0.02 - index * 0.04),
    0,
  );
  return ring(105, 22, time) * 0.8 + grit * 2 * Math.exp(-18 * time) + splinters * 0.1;
});

// A roar that grows duller as it dies.
let roar = 0;
save('boom.wav', 11_025, 1, (time) => {
  roar += (hiss() - roar) * (0.04 + 0.6 * Math.exp(-7 * time));
  return roar * 3.2 * Math.exp(-3 * time) + ring(70 - 22 * time, 5, time) * 0.8;
});
