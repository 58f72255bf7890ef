import { msg, str } from '@lilypad-arcade/cabinet/localize';
import { describeDay } from '@lilypad-arcade/cabinet/menus';
import { utcDay } from '@lilypad-arcade/runs';
import type { TemplateResult } from 'lit';
import { picker } from './picker.js';

/** A choice among days, which are given the latest first. */
export function dayPicker(
  label: string,
  { days, day }: { days: readonly string[]; day: string | undefined },
  choose: (day: string | undefined) => void,
): TemplateResult {
  const today = utcDay();
  const options = days.map((value) => ({
    value,
    text: value === today ? msg(str`${describeDay(value)} (now)`) : describeDay(value),
  }));
  const steps = [msg('Earlier day'), msg('Later day')] as const;
  return picker({ label, steps, options: options.reverse(), value: day, choose });
}
