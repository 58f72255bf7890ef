import { afterEach, beforeEach, vi } from 'vitest';
import { createSpeaker } from './index.js';

class FakeParameter {
  value = 0;
  /** Each scheduled value and its time. */
  events: [value: number, time: number][] = [];
  setValueAtTime = (value: number, time: number) => this.events.push([value, time]);
  linearRampToValueAtTime = this.setValueAtTime;
  exponentialRampToValueAtTime = this.setValueAtTime;
  setTargetAtTime = this.setValueAtTime;
}

class FakeNode {
  output?: FakeNode;
  type?: string;
  startTime?: number;
  offset?: number;
  buffer?: unknown;
  loop?: boolean;
  stopTime = Infinity;
  onended?: (() => void) | null;
  gain = new FakeParameter();
  frequency = new FakeParameter();
  playbackRate = new FakeParameter();
  threshold = new FakeParameter();
  knee = new FakeParameter();
  ratio = new FakeParameter();
  attack = new FakeParameter();
  release = new FakeParameter();
  connect = (node: FakeNode) => (this.output = node);
  disconnect = () => (this.output = undefined);
  start = (time: number, offset = 0) => ([this.startTime, this.offset] = [time, offset]);
  stop = (time: number) => (this.stopTime = time);
}

class FakeContext {
  state = 'suspended';
  currentTime = 0;
  sampleRate = 48_000;
  destination = new FakeNode();
  onstatechange?: (() => void) | null;
  nodes: FakeNode[] = [];
  /** The sources that the clock has reached while they were connected. */
  heard: FakeNode[] = [];
  resume = vi.fn(() => new Promise(() => undefined));
  close = async () => this.become('closed');
  createBuffer = () => ({ getChannelData: () => new Float32Array(8) });
  createGain = () => this.nodes[this.nodes.push(new FakeNode()) - 1]!;
  createOscillator = this.createGain;
  createBufferSource = this.createGain;
  createBiquadFilter = this.createGain;
  createDynamicsCompressor = this.createGain;

  get pitches() {
    return this.heard.map((node) => Math.round(node.frequency.events[0]![0]));
  }

  become(state: string) {
    this.state = state;
    this.onstatechange?.();
  }

  /** Moves the audio clock on, and the timers too unless the page has stalled. */
  advance(seconds: number, { stalled = false } = {}) {
    for (let step = 0; step < seconds * 100; step++) {
      if (this.state === 'running') this.currentTime += 0.01;
      for (const node of this.nodes) {
        if (!node.output || node.startTime === undefined) continue;
        if (node.startTime < this.currentTime && !this.heard.includes(node)) this.heard.push(node);
        if (node.stopTime <= this.currentTime) node.onended?.();
      }
      if (!stalled) vi.advanceTimersByTime(10);
    }
  }
}

/** The audio contexts made in this test. */
export const contexts: FakeContext[] = [];

beforeEach(() => {
  contexts.length = 0;
  vi.useFakeTimers();
  vi.stubGlobal('AudioContext', function () {
    contexts.push(new FakeContext());
    return contexts.at(-1);
  });
});
afterEach(() => void vi.useRealTimers());

/** A speaker whose audio is running. */
export function unlocked() {
  const speaker = createSpeaker();
  speaker.unlock();
  const audio = contexts.at(-1)!;
  audio.become('running');
  vi.runOnlyPendingTimers();
  return { speaker, audio };
}
