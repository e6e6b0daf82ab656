storage-exists = Файл { $path } уже существует.
storage-cannot-write = Не удалось сохранить в { $path }: { $detail }
storage-foreign = { $path } — не кампания GM Desk.
storage-too-new = Файл { $path } сохранён более новой версией GM Desk. Чтобы открыть его, обновите программу.
storage-part-too-new = Часть кампании ({ $kind }) сохранена более новой версией GM Desk. Обновите программу.
storage-too-old = Часть кампании ({ $kind }, версия { $version }) слишком старая: GM Desk не умеет её читать.
