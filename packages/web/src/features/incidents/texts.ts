import { defineTexts } from '../../lib/i18n/define-texts.ts';

export const useIncidentTexts = defineTexts('incidents', {
  en: {
    lead: 'What is over a limit or silent right now, and what was last changed.',
    over: 'Over a limit',
    noneOver: 'No sensor is over a limit.',
    silent: 'Silent',
    noneSilent: 'No other sensor has fallen silent.',
    events: 'Recent changes',
    eventsFailed: 'The recent changes could not be loaded.',
  },
  id: {
    lead: 'Sensor yang saat ini melewati batas atau tidak mengirim data, serta perubahan terakhir.',
    over: 'Melewati batas',
    noneOver: 'Tidak ada sensor yang melewati batas.',
    silent: 'Tidak mengirim data',
    noneSilent: 'Tidak ada sensor lain yang berhenti mengirim data.',
    events: 'Perubahan terbaru',
    eventsFailed: 'Perubahan terbaru tidak dapat dimuat.',
  },
  ja: {
    lead: '現在しきい値を超えている、または更新が止まっているセンサーと、最近の変更を表示します。',
    over: 'しきい値超過',
    noneOver: 'しきい値を超えているセンサーはありません。',
    silent: '更新なし',
    noneSilent: 'ほかに更新が止まっているセンサーはありません。',
    events: '最近の変更',
    eventsFailed: '最近の変更を読み込めませんでした。',
  },
});
