import { defineTexts } from '../../lib/i18n/define-texts.ts';

export const useStorageTexts = defineTexts('storage', {
  en: {
    title: 'Storage',
    lead: 'How long history is kept, in every company, and the room that it takes.',
    failed: 'The disk use could not be loaded.',
    disk: 'Disk use',
    used: 'Now',
    inMonth: 'In 30 days',
    inYear: 'In a year',
    inYears: 'In 5 years',
    free: 'Free now',
    basis: 'Forecast at the present rate of {{readings}} readings a day, with the retention below.',
    noBasis: 'A forecast needs a few minutes of live readings.',
    unseenDisk:
      'Thrum cannot see how much room PostgreSQL has left, so no alarm warns ahead. Set THRUM_DATABASE_DISK.',
    full_one: 'At this rate the disk is full within a day. Keep less, or add room.',
    full_other: 'At this rate the disk is full in about {{count}} days. Keep less, or add room.',
    fullNow:
      'The disk is full, and no readings are stored. Keep less, or add room. Readings then resume by themselves.',
    retention: 'Retention',
    retentionLead:
      'A rollup keeps the minimum, mean, maximum and count, so a spike outlives its raw reading. An empty field means for ever.',
    raw: 'Raw readings (days)',
    minute: 'Minute rollups (days)',
    hour: 'Hour rollups (days)',
    forEver: 'For ever',
    perDay: 'About {{size}} for each day',
    confirm: 'Delete what is older than this. It cannot be brought back.',
    saved: 'Saved.',
  },
  id: {
    title: 'Penyimpanan',
    lead: 'Berapa lama riwayat disimpan di semua perusahaan, dan ruang yang dipakainya.',
    failed: 'Pemakaian disk tidak dapat dimuat.',
    disk: 'Pemakaian disk',
    used: 'Sekarang',
    inMonth: 'Dalam 30 hari',
    inYear: 'Dalam setahun',
    inYears: 'Dalam 5 tahun',
    free: 'Sisa sekarang',
    basis: 'Perkiraan pada laju sekarang, {{readings}} pembacaan per hari, dengan masa simpan di bawah.',
    noBasis: 'Perkiraan memerlukan beberapa menit pembacaan langsung.',
    unseenDisk:
      'Thrum tidak dapat melihat sisa ruang PostgreSQL, jadi tidak ada alarm lebih awal. Atur THRUM_DATABASE_DISK.',
    full_other:
      'Dengan laju ini disk penuh dalam sekitar {{count}} hari. Kurangi masa simpan atau tambah ruang.',
    fullNow:
      'Disk penuh, dan pembacaan tidak disimpan. Kurangi masa simpan atau tambah ruang. Pembacaan lalu berlanjut sendiri.',
    retention: 'Masa simpan',
    retentionLead:
      'Rekap menyimpan minimum, rata-rata, maksimum, dan jumlah, jadi lonjakan tetap ada setelah data mentahnya dihapus. Kolom kosong berarti selamanya.',
    raw: 'Pembacaan mentah (hari)',
    minute: 'Rekap per menit (hari)',
    hour: 'Rekap per jam (hari)',
    forEver: 'Selamanya',
    perDay: 'Sekitar {{size}} per hari',
    confirm: 'Hapus yang lebih lama dari ini. Data tidak dapat dikembalikan.',
    saved: 'Tersimpan.',
  },
  ja: {
    title: 'ストレージ',
    lead: 'すべての会社の履歴の保存期間と、その使用量です。',
    failed: 'ディスク使用量を読み込めませんでした。',
    disk: 'ディスク使用量',
    used: '現在',
    inMonth: '30 日後',
    inYear: '1 年後',
    inYears: '5 年後',
    free: '現在の空き',
    basis: '現在のペース（1 日 {{readings}} 件）と下の保存期間にもとづく予測です。',
    noBasis: '予測には数分間の測定値が必要です。',
    unseenDisk:
      'PostgreSQL の空き容量は Thrum から確認できないため、事前のアラームは出ません。THRUM_DATABASE_DISK を設定してください。',
    full_other:
      'このままでは約 {{count}} 日でディスクが満杯になります。保存期間を短くするか、容量を追加してください。',
    fullNow:
      'ディスクが満杯のため、測定値を保存できません。保存期間を短くするか容量を追加すると、自動的に再開します。',
    retention: '保存期間',
    retentionLead:
      '集計には最小、平均、最大、件数が残るため、生データの削除後もスパイクは消えません。空欄は無期限です。',
    raw: '生データ（日）',
    minute: '分単位の集計（日）',
    hour: '時間単位の集計（日）',
    forEver: '無期限',
    perDay: '1 日あたり約 {{size}}',
    confirm: 'これより古いデータを削除します。元には戻せません。',
    saved: '保存しました。',
  },
});
