/** A second of a 200 Hz square wave, in 8 bits. */
export function wave() {
  const header =
    'RIFF\x64\x1f\0\0WAVEfmt \x10\0\0\0\x01\0\x01\0\x40\x1f\0\0\x40\x1f\0\0\x01\0\x08\0data\x40\x1f\0\0';
  const samples = Uint8Array.from({ length: 8000 }, (_, index) => (index % 40 < 20 ? 30 : 226));
  return Buffer.concat([Buffer.from(header, 'latin1'), samples]);
}
