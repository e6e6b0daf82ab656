post-sheet-pool = Боевой пул { $n }
post-sheet-state = Воля: { $will }. Урон: { $wounds }.
post-sheet-weapons = Оружие: { $items }.
post-sheet-skills = Умения: { $items }.
post-sheet-runs = Осваивает: { $items }.
post-sheet-conditions = Состояния: { $items }.
post-sheet-belongings = Вещи: { $items }.
post-sheet-turns = ещё { $n } { $n ->
        [one] ход
        [few] хода
       *[other] ходов
    }
post-status-runs = Осваивает
post-run = { $skill } { $run } из { $degree }
post-empty = Черновик пуст.
post-title-out = Блок убран из поста
post-title-in = Блок возвращён в пост
post-title-private = Приватный блок: { $names }
post-title-open = Блок открыт для всех
post-title-discarded = Блок удалён из черновика
post-title-posted = Опубликован пост, ход { $number }
