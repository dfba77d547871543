import { defineTexts } from '../../lib/i18n/define-texts.ts';

export const usePageTexts = defineTexts('hierarchy', {
  en: {
    breadcrumbs: 'Breadcrumbs',
    health: 'Health',
    areas: 'Areas',
    devices: 'Actuators',
    actuators: 'Actuator Types',
    sensors: 'Sensors',
    gateways: 'Gateways',
    discovered: 'Discovered sensors',
    discoveredLead: 'Heard, but on no machine yet.',
    yes: 'Yes',
    no: 'No',
    stored: 'Stored',
    noDevices: 'No Actuators yet',
    noDevicesHint:
      'An Actuator is a machine, such as a pump or a conveyor. An engineer or an admin can create one.',
    noAreasHint: 'Every machine stands in an area. An engineer or an admin can create the first one.',
    noActuators: 'No Actuator Types yet',
    noActuatorsHint:
      'Sensors are mounted on an Actuator Type: a part of this machine with its own nameplate, such as its motor.',
    noSensors: 'No sensors yet',
    noSensorsHint:
      'Create one with the code that it publishes under, or place a discovered one from the Devices page.',
  },
  id: {
    breadcrumbs: 'Jejak halaman',
    health: 'Kondisi',
    areas: 'Area',
    devices: 'Aktuator',
    actuators: 'Tipe Aktuator',
    sensors: 'Sensor',
    gateways: 'Gateway',
    discovered: 'Sensor yang ditemukan',
    discoveredLead: 'Sudah mengirim data, tetapi belum dipasang di mesin.',
    yes: 'Ya',
    no: 'Tidak',
    stored: 'Tersimpan',
    noDevices: 'Belum ada Aktuator',
    noDevicesHint:
      'Aktuator adalah sebuah mesin, misalnya pompa atau konveyor. Teknisi atau admin dapat membuatnya.',
    noAreasHint: 'Setiap mesin berada di sebuah area. Teknisi atau admin dapat membuat area pertama.',
    noActuators: 'Belum ada Tipe Aktuator',
    noActuatorsHint:
      'Sensor dipasang pada Tipe Aktuator: bagian mesin ini yang punya pelat nama sendiri, misalnya motornya.',
    noSensors: 'Belum ada sensor',
    noSensorsHint:
      'Buat sensor dengan kode yang dikirimnya, atau pasang sensor yang ditemukan dari halaman Perangkat.',
  },
  ja: {
    breadcrumbs: 'パンくずリスト',
    health: '状態',
    areas: 'エリア',
    devices: 'アクチュエータ',
    actuators: 'アクチュエータタイプ',
    sensors: 'センサー',
    gateways: 'ゲートウェイ',
    discovered: '検出されたセンサー',
    discoveredLead: '受信済みですが、まだ機械に配置されていません。',
    yes: 'はい',
    no: 'いいえ',
    stored: '保存済み',
    noDevices: 'アクチュエータはまだありません',
    noDevicesHint: 'アクチュエータはポンプやコンベヤなどの機械です。エンジニアまたは管理者が作成できます。',
    noAreasHint: '機械はエリアに属します。まずエンジニアまたは管理者がエリアを作成してください。',
    noActuators: 'アクチュエータタイプはまだありません',
    noActuatorsHint: 'センサーはアクチュエータタイプ（モーターなど、銘板を持つ機械の一部）に取り付けます。',
    noSensors: 'センサーはまだありません',
    noSensorsHint:
      '送信に使うコードでセンサーを作成するか、「デバイス」ページで検出済みのセンサーを配置してください。',
  },
});
