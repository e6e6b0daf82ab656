file-missing = Файл { $path } не найден.
file-unreadable = Не удалось прочитать { $path }: { $detail }
file-too-large = Файл { $path } больше допустимых { $limit } МБ.
file-bad-json = Ошибка в JSON: строка { $line }, позиция { $column }.
file-bad-toml = Ошибка в TOML: { $detail }
