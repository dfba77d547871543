import { defineTexts } from '../lib/i18n/define-texts.ts';

export const useControlTexts = defineTexts('controls', {
  en: {
    save: 'Save',
    saving: 'Updating...',
    delete: 'Delete',
    unreachable: 'The server cannot be reached. Please try again.',
    picture: 'Choose a picture',
    removePicture: 'Remove',
    pictureHint: 'PNG, JPEG, GIF or WebP, up to 2 MB.',
actions: 'Actions', connection: 'Connection', connected: 'Connected', partly: '{{live}} of {{total}} live', disconnected: 'Disconnected', noSensors: 'No sensors', unknown: 'Unknown',
  },
  id: {
    save: 'Simpan',
    saving: 'Memperbarui...',
    delete: 'Hapus',
    unreachable: 'Server tidak dapat dijangkau. Silakan coba lagi.',
    picture: 'Pilih gambar',
    removePicture: 'Hapus',
    pictureHint: 'PNG, JPEG, GIF, atau WebP, hingga 2 MB.',
actions: 'Tindakan', connection: 'Koneksi', connected: 'Terhubung', partly: '{{live}} dari {{total}} aktif', disconnected: 'Terputus', noSensors: 'Tanpa sensor', unknown: 'Tidak diketahui',
  },
  ja: {
    save: '保存',
    saving: '更新中...',
    delete: '削除',
    unreachable: 'サーバーに接続できません。もう一度お試しください。',
    picture: '画像を選択',
    removePicture: '削除',
    pictureHint: 'PNG、JPEG、GIF、WebP（2 MB まで）',
actions: '操作', connection: '接続', connected: '接続済み', partly: '{{total}} 台中 {{live}} 台が更新中', disconnected: '未接続', noSensors: 'センサーなし', unknown: '不明',
  },
});
