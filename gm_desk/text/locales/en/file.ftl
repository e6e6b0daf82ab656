file-missing = There is no file { $path }.
file-unreadable = Cannot read { $path }: { $detail }
file-too-large = { $path } is larger than the limit of { $limit } MB.
file-bad-json = This is not valid JSON: see line { $line }, column { $column }.
file-bad-toml = This is not valid TOML: { $detail }
