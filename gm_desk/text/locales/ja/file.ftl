file-missing = ファイル { $path } が見つかりません。
file-unreadable = { $path } を読み込めません: { $detail }
file-too-large = { $path } は上限の { $limit } MB を超えています。
file-bad-json = JSON の書式が正しくありません（{ $line } 行目、{ $column } 文字目）。
file-bad-toml = TOML の書式が正しくありません: { $detail }
