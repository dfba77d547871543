import { say, type Words } from '@thrum/domain';

export const SPARKPLUG_REASONS = {
  notSparkplug: say(
    'The payload is not Sparkplug B, or it was cut off. Have the node send protobuf, without compression.',
    'Muatan bukan Sparkplug B, atau terpotong. Atur node agar mengirim protobuf tanpa kompresi.',
    'ペイロードが Sparkplug B ではないか、途中で切れています。ノードが圧縮なしの protobuf を送るようにしてください。',
  ),
  noBirth: say(
    'It names a metric that no birth has named. Thrum asks the node for a new birth; allow the node to receive NCMD.',
    'Pesan ini menyebut metrik yang belum disebut oleh birth mana pun. Thrum meminta birth baru; izinkan node menerima NCMD.',
    'birth で宣言されていないメトリックです。Thrum が birth を再要求します。ノードが NCMD を受信できるようにしてください。',
  ),
  tooManyMetrics: (limit: number): Words =>
    say(
      `This mapping knows its limit of ${limit} nodes, devices and metrics. Publish fewer, or map each group apart.`,
      `Pemetaan ini sudah mencapai batas ${limit} node, perangkat dan metrik. Terbitkan lebih sedikit, atau petakan tiap grup terpisah.`,
      `このマッピングはノード・機器・メトリックの上限 ${limit} 件に達しています。件数を減らすか、グループごとにマッピングしてください。`,
    ),
};
