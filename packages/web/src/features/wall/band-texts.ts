import { defineTexts } from '../../lib/i18n/define-texts.ts';

export const useBandTexts = defineTexts('wallAlarms', {
  en: {
    title: 'Active alarms',
    active_one: '{{count}} active alarm',
    active_other: '{{count}} active alarms',
    lastKnown_one: '{{count}} alarm, not live',
    lastKnown_other: '{{count}} alarms, not live',
    setAside: '{{shelved}} shelved · {{out}} out of service',
    scan: 'Open this alarm: {{url}}',
    blocked: 'The browser blocks sound.\nPress any key or tap.',
  },
  id: {
    title: 'Alarm aktif',
    active_other: '{{count}} alarm aktif',
    lastKnown_other: '{{count}} alarm, kedaluwarsa',
    setAside: '{{shelved}} ditangguhkan · {{out}} tidak dioperasikan',
    scan: 'Buka alarm ini: {{url}}',
    blocked: 'Browser memblokir suara.\nTekan tombol atau ketuk.',
  },
  ja: {
    title: '発生中のアラーム',
    active_other: 'アラーム {{count}} 件',
    lastKnown_other: '{{count}} 件（更新停止中）',
    setAside: '一時保留 {{shelved}} 台 · 使用停止 {{out}} 台',
    scan: 'このアラームを開く: {{url}}',
    blocked: '音がブロックされています\nキーか画面を押してください',
  },
});
