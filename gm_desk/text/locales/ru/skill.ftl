skill-state-mastered = освоено
skill-state-run = серия { $run } из { $degree }
skill-state-closed = нужен инсайт
skill-added = Новое умение: { $skill }
skill-removed = Умение убрано: { $skill }
skill-field-name = Название
skill-field-grade = Разряд
skill-field-stat = Характеристика
skill-field-difficulty = Обычная сложность
skill-field-degree = Степень
skill-bonus-set = { $name }: { $skill } { $dice }
skill-run-set = { $name }: { $skill }, серия { $run } из { $degree }
skill-run-too-long = Серия бывает от 0 до степени умения, то есть до { $degree }.
skill-granted = { $name } осваивает умение «{ $skill }»
skill-revoked = { $name } больше не владеет умением «{ $skill }»
skill-insight = Инсайт: { $name } теперь может учиться умению «{ $skill }»
skill-insight-revoked = { $name }: инсайт «{ $skill }» отозван
skill-no-insight-needed = Умение «{ $skill }» этому персонажу уже открыто.
skill-in-use = Проверка с умением «{ $skill }» ещё ждёт кубов: { $names }. Сначала завершите или отмените её.
skill-no-name = Умению нужно название.
skill-name-taken = Умение «{ $skill }» уже есть.
skill-starter-foraging = Собирательство
skill-starter-tracking = Чтение следов
skill-starter-stalking = Скрадывание
skill-starter-throwing = Метание копья
skill-starter-climbing = Лазание
skill-starter-butchering = Разделка туши
skill-starter-shelter = Постройка шалаша
skill-starter-fire = Добывание огня
skill-starter-knapping = Обработка кремня
skill-starter-bark = Плетение из бересты
skill-starter-tanning = Выделка шкур
skill-starter-snares = Силки и ловушки
skill-starter-herbs = Целебные травы
skill-starter-swimming = Плавание
skill-starter-bow = Лук и стрелы
skill-starter-pottery = Обжиг глины
skill-starter-dugout = Лодка-долблёнка
skill-starter-taming = Приручение волка
skill-list-added = Стартовый уклад каменного века: { $n } { $n ->
        [one] умение
        [few] умения
       *[other] умений
    }
skill-list-complete = Все умения стартового списка уже есть в кампании.
