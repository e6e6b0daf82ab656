scene-main = Основная сцена
scene-moved = { $scene }: { $names }
scene-renamed = Сцена названа: { $scene }
scene-ended = Сцена завершена: { $scene }
scene-name-taken = Сцена «{ $name }» уже есть.
