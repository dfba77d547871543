import { defineTexts } from '../../lib/i18n/define-texts.ts';

export const useEventTexts = defineTexts('event-chart', {
  en: {
    chart: 'Around the alarm',
    raised: 'Alarm',
    history: 'Open in history',
    whole: 'Whole event',
    before: 'Before',
    after: 'After',
    noReadings: 'No readings',
  },
  id: {
    chart: 'Di sekitar alarm',
    raised: 'Alarm',
    history: 'Buka di riwayat',
    whole: 'Seluruh kejadian',
    before: 'Sebelum',
    after: 'Sesudah',
    noReadings: 'Tanpa data',
  },
  ja: {
    chart: 'アラームの前後',
    raised: '発生',
    history: '履歴で開く',
    whole: '全体を表示',
    before: '修理前',
    after: '修理後',
    noReadings: 'データなし',
  },
});
