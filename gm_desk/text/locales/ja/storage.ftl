storage-exists = ファイル { $path } はすでにあります。
storage-cannot-write = { $path } に保存できませんでした：{ $detail }
storage-foreign = { $path } は GM Desk のキャンペーンではありません。
storage-too-new = { $path } は新しい版の GM Desk で保存されています。アプリを更新してください。
storage-part-too-new = このキャンペーンの一部（{ $kind }）は新しい版の GM Desk で保存されています。アプリを更新してください。
storage-too-old = このキャンペーンの一部（{ $kind }、版 { $version }）は古すぎて読み込めません。
